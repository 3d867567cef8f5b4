/** Starts a Solr with the plugin, and loads an archive into it: {@code mvn -q -Pdemo}. */
package keyphrases.demo;
