package keyphrases.cli.output;

/** The values of {@code --format}. */
public enum OutputFormat {
  /** For people. */
  TABLE,
  /** One JSON object on each line. */
  JSONL
}
