/** Draws a clustering as one HTML page. Only the command line has it. */
@Internal
package keyphrases.cluster.report;

import keyphrases.util.Internal;
