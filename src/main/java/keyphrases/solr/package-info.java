/**
 * The classes that {@code solrconfig.xml} names. Each only hooks into Solr, and leaves the work to
 * the packages below.
 */
package keyphrases.solr;
