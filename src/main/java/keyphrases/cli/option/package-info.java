/**
 * Groups of options that several commands mix in. Each turns what the user typed into what the
 * library takes.
 */
package keyphrases.cli.option;
