/**
 * What plugs into Lucene without Solr: the tokenizer, the token filters and their factories, and
 * the query for related articles.
 */
package keyphrases.lucene;
