/**
 * The parts of speech, and a fast evaluator for OpenNLP's models of them. Correcting its tags is
 * for a language's grammar.
 */
@Internal
package keyphrases.analysis.tagger;

import keyphrases.util.Internal;
