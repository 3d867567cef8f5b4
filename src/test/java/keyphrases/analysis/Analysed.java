package keyphrases.analysis;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyphrases.analysis.tagger.Tag;
import keyphrases.language.Languages;
import keyphrases.resource.Resources;
import keyphrases.settings.Settings;

/** Documents for tests, in the shipped languages. */
public final class Analysed {
  private static final Resources SHIPPED = Resources.ofFileSystem();
  private static final List<String> PIECES =
      List.of(
          "the",
          "of",
          "wind",
          "turbines",
          "rose",
          "Angela",
          "Merkel",
          "McCain",
          "mayor's",
          "U.S.",
          "COVID-19",
          "3.5",
          "WHO",
          "May",
          "der",
          "grünen",
          "Straßen",
          "Ärzt*innen",
          "l'énergie",
          "réseaux",
          "de",
          "locaux",
          "(",
          ")",
          ",",
          ".",
          "?",
          "–",
          "-",
          "\n",
          "\n\n",
          "<p>",
          "</b>",
          "&amp;",
          "https://example.org/a",
          "𝒜",
          "\u00AD");

  private Analysed() {}

  public static Language language(String code) {
    return Languages.load(code, SHIPPED);
  }

  public static Document text(String code, String... passages) {
    return new DocumentAnalyzer(language(code), null, Settings.DEFAULTS, SHIPPED)
        .analyse(Stream.of(passages).map(Passage::body).toList());
  }

  /** Words of three languages, marks and markup, in any order and mostly with spaces between. */
  public static String randomText(Random random) {
    StringBuilder text = new StringBuilder();
    for (int left = random.nextInt(200); left > 0; left--) {
      text.append(PIECES.get(random.nextInt(PIECES.size())))
          .append(random.nextInt(8) == 0 ? "" : " ");
    }
    return text.toString();
  }

  /** The first token that is spelt so. */
  public static int token(Document document, String spelling) {
    return IntStream.range(0, document.size())
        .filter(i -> document.word(i).text().equals(spelling))
        .findFirst()
        .orElseThrow(() -> new AssertionError("No " + spelling + " in\n" + document));
  }

  public static Tag tag(String code, String text, String word) {
    Document document = text(code, text);
    return document.tag(token(document, word));
  }

  /** The citation form of the words between the brackets of a sentence. */
  public static String citationForm(String code, String marked) {
    Language language = language(code);
    int start = language.words(marked.substring(0, marked.indexOf('['))).size();
    int length =
        language.words(marked.substring(marked.indexOf('[') + 1, marked.indexOf(']'))).size();
    Document document = text(code, marked.replaceAll("[\\[\\]]", ""));
    return language.morphology().citationForm(document, start, start + length);
  }
}
