/**
 * Gives indexed documents their phrases. A {@link keyphrases.solr.reindex.Job} on each leader
 * sweeps its segments, extracts what is due, and merges the new values in. Then each NRT replica
 * sweeps its own segments, with the leader's values.
 */
package keyphrases.solr.reindex;
