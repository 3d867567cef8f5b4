package keyphrases.lucene.merge;

import org.apache.lucene.util.Bits;

/**
 * The segment that has taken another's place.
 *
 * @param survivors which of the old segment's documents it holds, in their order
 */
public record Successor(String segment, Bits survivors) {}
