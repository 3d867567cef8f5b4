package keyphrases.release;

import java.nio.file.Path;

/** Where the samples and the frozen files lie. The README beside them says how they were made. */
final class Release {
  static final Path SAMPLES = Path.of("src/test/resources/keyphrases/release");
  static final Path FIRST = SAMPLES.resolve("0.1.0");

  private Release() {}

  static Path labelled(String language) {
    return SAMPLES.resolve("labelled-" + language + ".jsonl");
  }
}
