package keyphrases.extract;

import static keyphrases.rank.Rankings.article;
import static keyphrases.rank.Rankings.extractor;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import keyphrases.analysis.Passage;
import keyphrases.analysis.TextTooLongException;
import keyphrases.corpus.WordStatistics;
import keyphrases.rank.Rankings;
import keyphrases.settings.SettingException;
import keyphrases.settings.Settings;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeyphraseExtractorTest {
  private static final String TEXT = "The high cost of heat pumps worries the city.";

  @TempDir Path folder;

  private String file(String content) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "", ".txt"), content).toString();
  }

  private static Set<String> phrases(KeyphraseExtractor extractor, Article article) {
    return Rankings.scores(extractor.extract(article, WordStatistics.NONE)).keySet();
  }

  private static Set<String> phrases(Map<String, ?> settings, String text) {
    return phrases(extractor("tfidf").with(settings), article(text));
  }

  @Test
  void kindsOfCandidates() {
    assertEquals(Set.of("high cost", "heat pump", "city"), phrases(Map.of(), TEXT));
    assertEquals(
        Set.of("high cost of heat pumps", "city"),
        phrases(Map.of("pattern", "(ADJ* NOUN+ ADP)? ADJ* NOUN+"), TEXT));
    assertEquals(
        Set.of("high", "cost", "heat", "pump", "city"),
        phrases(Map.of("candidates", "words"), TEXT));
    assertEquals(
        Set.of("cost of heat"),
        phrases(Map.of("candidates", "ngrams", "minWords", 3), "The cost of heat."));
  }

  @Test
  void limits() {
    assertEquals(Set.of("high cost", "heat pump"), phrases(Map.of("minWords", 2), TEXT));
    assertEquals(Set.of("cost", "pump", "city"), phrases(Map.of("maxWords", 1), TEXT));
    assertEquals(Set.of("high cost", "heat pump"), phrases(Map.of("minLength", 5), TEXT));
    assertEquals(Set.of("city"), phrases(Map.of("maxLength", 4), TEXT));
    assertThrows(TextTooLongException.class, () -> phrases(Map.of("maxTextLength", 10), TEXT));
    assertThrows(SettingException.class, () -> phrases(Map.of("minWords", 6), TEXT));
  }

  @Test
  void lists() throws IOException {
    assertEquals(
        Set.of("cost", "heat pump", "city"), phrases(Map.of("stopwords", file("High")), TEXT));
    assertEquals(Set.of("high cost", "city"), phrases(Map.of("blocked", file("Heat-Pump")), TEXT));
    assertEquals(
        Set.of("Heat Pumps", "Cost of heat"),
        phrases(
            Map.of("vocabulary", file("Heat Pumps\nCost of heat\nGlaciers")),
            "Heat pumps. The cost of heat."));
    assertEquals(
        Set.of("high cost", "heat pump", "municipality"),
        phrases(Map.of("synonyms", file("municipality, town, city")), TEXT + " A town!"));
  }

  @Test
  void noPhraseCrossesTwoValues() {
    Article article =
        Article.of(List.of(Passage.body("solar energy"), Passage.body("ferry terminal")));
    assertEquals(
        Set.of("solar energy", "ferry terminal"), phrases(extractor("boosted count=2"), article));
  }

  @Test
  void editorsPinAndStrike() {
    Extraction extraction =
        extractor("tfidf count=3")
            .extract(
                article(TEXT).edited(List.of("Energy policy"), List.of("Heat Pumps")),
                WordStatistics.NONE);
    assertEquals(
        List.of("Energy policy", "high cost", "city"),
        List.copyOf(Rankings.scores(extraction).keySet()));
    assertEquals(List.of(), extraction.occurrences(0));
    assertEquals(List.of(new Occurrence(0, 4, 13)), extraction.occurrences(1));
  }

  @Test
  void anotherAnalyzerShowsNoStems() throws IOException {
    try (Analyzer analyzer = new EnglishAnalyzer()) {
      assertEquals(
          Set.of("rechargeable battery", "ceremony", "city"),
          phrases(
              extractor("tfidf").withAnalyzer(analyzer),
              article("<b>Rechargeable batteries</b> for ceremonies, cities.")));
    }
    try (Analyzer penn =
        CustomAnalyzer.builder()
            .withTokenizer("whitespace")
            .addTokenFilter("patternTyping", "patternFile", "keyphrases/extract/penn-tags.txt")
            .build()) {
      assertEquals(
          Set.of("zorbic glimmet", "frell"),
          phrases(extractor("tfidf").withAnalyzer(penn), article("zorbic glimmet snarfs frell")));
    }
  }

  @Test
  void fingerprints() throws IOException {
    KeyphraseExtractor plain = extractor("boosted");
    KeyphraseExtractor blocking = plain.with(Map.of("blocked", file("city")));
    assertEquals(plain.fingerprint(), plain.with(Map.of("count", 10)).fingerprint());
    assertNotEquals(plain.fingerprint(), plain.with(Map.of("count", 9)).fingerprint());
    assertEquals(plain.fingerprint(), plain.with(Map.of("vectorCache", 5)).fingerprint());
    assertEquals(plain.fingerprint(), blocking.fingerprint());
    assertNotEquals(plain.listsFingerprint(), blocking.listsFingerprint());
  }

  @Test
  void aBadPatternNamesItsFault() {
    Map.of(
            "ADJ NOUNS",
            "'NOUNS' is not a tag",
            "(NOUN",
            "do not pair up",
            "* NOUN",
            "no tag stands before")
        .forEach(
            (pattern, cause) -> {
              Exception e =
                  assertThrows(
                      SettingException.class, () -> phrases(Map.of("pattern", pattern), TEXT));
              assertTrue(e.getMessage().contains(cause), e.getMessage());
            });
  }

  @Test
  void aCallsCountActsAsTheSettingWould() {
    KeyphraseExtractor usual = KeyphraseExtractor.create(Settings.DEFAULTS);
    Article article = Article.of("", TEXT);
    assertEquals(
        usual.with(Map.of("count", 2)).extract(article, WordStatistics.NONE).keyphrases(),
        usual.extract(article, WordStatistics.NONE, 2).keyphrases());
    assertThrows(SettingException.class, () -> usual.extract(article, WordStatistics.NONE, 0));
  }
}
