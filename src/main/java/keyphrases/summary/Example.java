package keyphrases.summary;

/** A document that has a phrase, and the phrase's score in it. */
public record Example(String id, float score) {}
