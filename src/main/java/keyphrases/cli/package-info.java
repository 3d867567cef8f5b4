/**
 * The commands. Each parses its arguments, calls the library and prints; what several share is in
 * the packages below.
 */
package keyphrases.cli;
