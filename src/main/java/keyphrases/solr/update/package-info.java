/**
 * The plugin's steps in an update chain, which give each document its phrases once, on its leader.
 */
package keyphrases.solr.update;
