package keyphrases.lucene.merge;

import java.util.Map;
import java.util.function.Predicate;
import org.apache.lucene.index.LeafReader;

/**
 * What one segment is to become.
 *
 * @param segment its name
 * @param fields those that it loses, among them all of the side segment's
 * @param side a finished {@link SideSegment}
 * @param diagnostics notes that the new segment keeps, until it is merged again
 */
public record Replacement(
    String segment, Predicate<String> fields, LeafReader side, Map<String, String> diagnostics) {}
