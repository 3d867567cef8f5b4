package keyphrases.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import keyphrases.resource.Resource;
import keyphrases.resource.Resources;

/** The stop words that Lucene ships, for a language whose folder has none. */
final class LuceneStopWords {
  private static final String LUCENE = "org/apache/lucene/analysis/";

  private LuceneStopWords() {}

  static Optional<Resource> find(String code, Resources resources) {
    String folder =
        switch (code) {
          case "cs" -> "cz";
          case "nb", "nn" -> "no";
          // Lucene's br is Brazilian Portuguese, not Breton.
          case "br" -> "";
          default -> code;
        };
    return resources
        .find(LUCENE + folder + "/stopwords.txt")
        .or(
            () ->
                resources.find(
                    LUCENE + "snowball/" + LanguageCodes.englishName(folder) + "_stop.txt"))
        .map(list -> inOurFormat(code, list));
  }

  private static Resource inOurFormat(String code, Resource list) {
    String words = list.text().replaceAll("[|#].*", "");
    // These lists hold elided words without their apostrophe.
    if (code.equals("it") || code.equals("ca")) {
      words = words.replaceAll("\\S+", "$0 $0'");
    }
    return new Resource(list.name(), words.getBytes(UTF_8));
  }
}
