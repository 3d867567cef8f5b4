package keyphrases.summary;

/** What a summary's phrases are ranked by. */
public enum Measure {
  SCORE,
  DISTINCTIVE,
  GROWTH
}
