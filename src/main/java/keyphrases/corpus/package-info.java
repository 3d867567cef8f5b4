/**
 * What a reference corpus knows: how common words are, and which documents are alike. It may be an
 * index, a file of counts, or some texts.
 */
package keyphrases.corpus;
