/**
 * Each setting's name, range, default and meaning, declared once for the Java API, the token
 * filter, Solr, the command line and the reference page.
 */
package keyphrases.settings;
