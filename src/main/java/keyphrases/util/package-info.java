/** Small tools that know nothing of text or of Solr, and that several packages share. */
@Internal
package keyphrases.util;
