package keyphrases.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import keyphrases.cli.input.Documents;
import keyphrases.cli.input.InputDocument;
import keyphrases.language.LanguageCodes;

/**
 * The documents to train on: those with labels, in one language, and few enough for memory.
 *
 * @param available how many there were to choose from
 * @param inOtherLanguages how many labelled ones were left out for their language
 */
record LabelledSample(
    String language, List<InputDocument> documents, long available, long inOtherLanguages) {
  /**
   * The language that most labelled documents name, or {@code fallback} for those that name none.
   */
  static String commonestLanguage(Documents documents, LabelOptions labels, String fallback)
      throws IOException {
    Map<String, Long> counts = new TreeMap<>();
    documents.forEach(
        document -> {
          if (!labels.of(document).isEmpty()) {
            counts.merge(languageOf(document, fallback), 1L, Long::sum);
          }
        });
    return counts.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .orElseThrow(labels::noneFound)
        .getKey();
  }

  /** Samples evenly, and the same way each time. */
  static LabelledSample of(Documents documents, LabelOptions labels, String language, int limit)
      throws IOException {
    List<InputDocument> kept = new ArrayList<>();
    Random random = new Random(0);
    long[] available = {0};
    long[] foreign = {0};
    documents.forEach(
        document -> {
          if (labels.areOwnOutput(document)) {
            throw new CommandException(
                "%s: '%s' holds the plugin's own output, and a model would only learn to repeat it. Name the editors' field with --labels"
                    .formatted(document.origin(), labels.field));
          } else if (labels.of(document).isEmpty()) {
            return;
          } else if (!languageOf(document, language).equals(language)) {
            foreign[0]++;
          } else if (++available[0] <= limit) {
            kept.add(document);
          } else {
            long place = random.nextLong(available[0]);
            if (place < limit) {
              kept.set((int) place, document);
            }
          }
        });
    if (kept.isEmpty()) {
      throw foreign[0] == 0
          ? labels.noneFound()
          : new CommandException("No labelled document is in the language '" + language + "'");
    }
    return new LabelledSample(language, kept, available[0], foreign[0]);
  }

  private static String languageOf(InputDocument document, String fallback) {
    String code = LanguageCodes.of(document.language());
    return code.isEmpty() ? fallback : code;
  }

  String describe() {
    String text = "%d labelled documents in '%s'".formatted(documents.size(), language);
    if (available > documents.size()) {
      text += ", sampled from " + available + " (see --max-documents)";
    }
    return inOtherLanguages == 0
        ? text
        : text + "; " + inOtherLanguages + " in other languages are left out";
  }
}
