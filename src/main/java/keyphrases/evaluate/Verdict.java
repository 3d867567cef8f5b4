package keyphrases.evaluate;

/**
 * What one contender got right and wrong in one {@link Target}, at one k.
 *
 * @param present the labels that occur in the text
 */
public record Verdict(String id, String contender, Comparison comparison, Labels present) {}
