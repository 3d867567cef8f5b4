/**
 * Groups documents by what they are about, names the groups, and lays them out on a map. {@link
 * keyphrases.cluster.Clusterer} is the entry point.
 */
package keyphrases.cluster;
