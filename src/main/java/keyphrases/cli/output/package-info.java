/** All that a command shows or writes: tables, JSON Lines, files, progress and failures. */
package keyphrases.cli.output;
