package keyphrases.extract;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import keyphrases.Damage;
import keyphrases.corpus.WordCounts;
import keyphrases.corpus.WordStatistics;
import keyphrases.rank.Rankings;
import keyphrases.resource.Resource;
import keyphrases.settings.Setting;
import keyphrases.settings.SettingException;
import keyphrases.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Seeded random input for the parsers. A file is either refused at once, by name, or gives sound
 * results; a text always does. {@code -Dfuzz=100} runs a hundred times as many trials.
 */
class FuzzTest {
  private static final int EFFORT = Integer.getInteger("fuzz", 1);
  private static final String TEXT =
      "Wind turbines of Denmark: the big wind turbine (WT) stands in 2 harbours. It is a WT.";
  private static final String TABLE_CHARACTERS = "\t\n\r 0123456789-.eE,xé'\0";
  private static final List<String> NUMBERS =
      List.of("0", "1", "-1", "101", "2147483647", "999999999999999999", "1e38", "-1e6", "NaN");
  private static final List<KeyphraseExtractor> RANKERS =
      Rankings.builtIn().map(algorithm -> Rankings.extractor(Setting.nameOf(algorithm))).toList();

  private final Random random = new Random(1);

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String joined(List<String> pieces, int most) {
    StringBuilder text = new StringBuilder();
    for (int left = 1 + random.nextInt(most); left > 0; left--) {
      text.append(any(pieces));
    }
    return text.toString();
  }

  /** Damages characters, or else puts extreme values in place of whole numbers. */
  private String damaged(String table) {
    return random.nextBoolean()
        ? Damage.of(table, TABLE_CHARACTERS, random)
        : Pattern.compile("(?<=\\s)-?[0-9.]+(?=\\s)")
            .matcher(table)
            .replaceAll(number -> random.nextInt(12) == 0 ? any(NUMBERS) : number.group());
  }

  private static void assertSound(
      KeyphraseExtractor extractor, Article article, WordStatistics corpus) {
    Extraction extraction = extractor.extract(article, corpus);
    for (int i = 0; i < extraction.keyphrases().size(); i++) {
      Keyphrase found = extraction.keyphrases().get(i);
      assertFalse(found.phrase().isBlank());
      assertTrue(found.score() >= 0 && Float.isFinite(found.score()), found.toString());
      assertTrue(Float.isFinite(extraction.textRankScore(i)));
      assertTrue(extraction.explain(i).values().stream().allMatch(Float::isFinite));
      for (Occurrence place : extraction.occurrences(i)) {
        int length = article.passages().get(place.passage()).text().length();
        assertTrue(0 <= place.start() && place.start() < place.end() && place.end() <= length);
      }
    }
  }

  private static void assertSound(KeyphraseExtractor extractor) {
    assertSound(extractor, Rankings.article(TEXT), WordStatistics.NONE);
  }

  /** Both outcomes must be common, or the inputs would prove little. */
  private <T> void fuzz(
      int trials,
      String name,
      Supplier<String> inputs,
      Function<String, T> parser,
      Consumer<T> check) {
    int refused = 0;
    for (int trial = 0; trial < trials * EFFORT; trial++) {
      String input = inputs.get();
      try {
        T parsed;
        try {
          parsed = parser.apply(input);
        } catch (SettingException e) {
          assertTrue(e.getMessage().contains(name), e.getMessage());
          refused++;
          continue;
        }
        check.accept(parsed);
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError(e + " for " + HardTexts.escaped(input), e);
      }
    }
    assertTrue(refused > 0 && refused < trials * EFFORT * 0.95, refused + " were refused");
  }

  @Test
  void patterns() {
    List<String> pieces =
        List.of(
            "NOUN ",
            "NOUN ",
            "ADJ ",
            "adp ",
            "PUNCT ",
            "DET ",
            "X ",
            "NUM ",
            "NN ",
            "(",
            ")",
            "|",
            "?",
            "*",
            "+",
            "(NOUN|VERB)",
            "(PUNCT|DET)*",
            "{2}",
            "<");
    fuzz(
        600,
        "pattern",
        () -> joined(pieces, 6),
        pattern -> any(RANKERS).with(Map.of("pattern", pattern, "minLength", 1)),
        FuzzTest::assertSound);
  }

  @ParameterizedTest
  @ValueSource(strings = {"stopwords", "blocked", "vocabulary", "synonyms"})
  void lists(String setting) {
    List<String> pieces =
        List.of(
            "wind turbine",
            "harbour",
            "WT",
            "the",
            "2",
            "\n",
            "\n",
            "\r",
            ",",
            ", ",
            ";",
            "\t",
            "=>",
            "\"",
            "\\",
            "#",
            "|",
            " ",
            "-",
            "'s",
            ".",
            "\u00A0",
            "\uFEFF",
            "\u0301",
            "\u0007");
    fuzz(
        100,
        "list.txt",
        () -> joined(pieces, 10),
        file -> Configset.extractor("tfidf " + setting + "=list.txt", "list.txt", file),
        FuzzTest::assertSound);
  }

  @Test
  void statistics() throws IOException {
    WordCounts.Builder counts = new WordCounts.Builder();
    RANKERS.get(0).countWords(Rankings.article(TEXT), counts);
    StringWriter file = new StringWriter();
    counts.build().write(file);
    fuzz(
        600,
        "counts.tsv",
        () -> damaged(file.toString()),
        text -> WordCounts.read(new Resource("counts.tsv", text.getBytes(StandardCharsets.UTF_8))),
        corpus -> assertSound(any(RANKERS), Rankings.article(TEXT), corpus));
  }

  @Test
  void models() {
    String model =
        """
        keyphrase model 1
        algorithm\tboosted
        language\ten
        bias\t-1.5
        weights\t1
        count\t0.5
        trees\t2
        1\tcount\t2\t-0.5\t0.5
        2\twords\t2\ttfidf\t4\t0\t0.25\t0.5\t1
        keyphraseness 1
        phrases\t1
        wind turbine\t9\t4\t5
        words\t1
        turbine\t9\t4\t1\t3
        end
        """;
    fuzz(
        200,
        "own.model",
        () -> damaged(model),
        file -> Configset.extractor("boosted model=own.model", "own.model", file),
        FuzzTest::assertSound);
  }

  /** A language of one file, and without a tagger, loads quickly. */
  @Test
  void lexicons() {
    String lexicon =
        """
        lexicon 1
        100\t9000
        wind\t9\t20\t5\t80\t20\t0\t0
        turbine\t2\t7\t0\t100\t0\t0\t0
        Denmark\t3\t4\t100\t100\t0\t0\t0
        """;
    fuzz(
        100,
        "lexicon.tsv",
        () -> damaged(lexicon),
        file ->
            KeyphraseExtractor.create(
                Settings.of(
                    Map.of("language", "xx", "algorithm", any(List.of("boosted", "bm25", "g2")))),
                new Configset(
                    Map.of(
                        "keyphrases/xx/language.properties",
                        "pattern=NOUN+\nmorphology=english",
                        "keyphrases/xx/lexicon.tsv",
                        file))),
        FuzzTest::assertSound);
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "de", "fr"})
  void texts(String language) {
    List<String> pieces =
        List.of(
            "wind",
            "Turbine",
            "NATO",
            "the",
            "The",
            "of",
            "der",
            "l'",
            "d’",
            "de",
            "en",
            "s",
            "I",
            "e",
            "ß",
            "İ",
            "ǅ",
            "ﬁ",
            "¨",
            "½",
            "™",
            "語",
            "5",
            " ",
            " ",
            " ",
            " ",
            " ",
            "\n",
            "\r",
            "\t",
            "-",
            "-\n",
            "‐",
            "'",
            "'s",
            ".",
            ". ",
            ",",
            ":",
            "/",
            "(",
            ")",
            "\"",
            "&",
            "@",
            "#",
            "+",
            "_",
            "<",
            ">",
            "<b>",
            "</p>",
            "<a b='",
            "<!--",
            "-->",
            "<script>",
            "&amp;",
            "&#1;",
            "&#xD800;",
            "&nbsp;",
            "\0",
            "\u0301",
            "\u00AD",
            "\u200B",
            "\u2029",
            "\uD835",
            "\uDC00",
            "\uD835\uDC00",
            "\uFDFA");
    List<KeyphraseExtractor> extractors =
        List.of("boosted", "tfidf candidates=ngrams", "multipartiterank diversity=1").stream()
            .map(settings -> Rankings.extractor(settings + " language=" + language))
            .toList();
    for (int trial = 0; trial < 1500 * EFFORT; trial++) {
      Article article = Article.of(joined(pieces, 6), joined(pieces, 30));
      try {
        assertSound(any(extractors), article, WordStatistics.NONE);
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError(e + " for " + HardTexts.escaped(article.toString()), e);
      }
    }
  }
}
