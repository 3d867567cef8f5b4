/** Draws a clustering as one HTML page. Only the command line has it. */
package keyphrases.cluster.report;
