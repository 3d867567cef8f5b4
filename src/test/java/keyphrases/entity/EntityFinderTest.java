package keyphrases.entity;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import keyphrases.analysis.Passage;
import keyphrases.corpus.WordStatistics;
import keyphrases.extract.Article;
import keyphrases.extract.Extraction;
import keyphrases.extract.ExtractorInternals;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.settings.SettingException;
import keyphrases.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EntityFinderTest {
  private static final KeyphraseExtractor GENERAL = extractor(Map.of("entities", true));

  @TempDir Path folder;

  private static KeyphraseExtractor extractor(Map<String, ?> settings) {
    return KeyphraseExtractor.create(Settings.of(settings));
  }

  /** Each mention as {@code text/type}, followed by {@code =name} where that differs. */
  private static List<String> mentions(KeyphraseExtractor extractor, Article article) {
    return extractor.entities(article).stream()
        .map(
            entity -> {
              String text = entity.textIn(article.passages());
              String name = text.equals(entity.name()) ? "" : "=" + entity.name();
              return text + "/" + entity.type() + name;
            })
        .toList();
  }

  private static List<String> mentions(KeyphraseExtractor extractor, String text) {
    return mentions(extractor, Article.of("", text));
  }

  private KeyphraseExtractor listing(String models, String type, String names) throws IOException {
    Path file = Files.writeString(Files.createTempFile(folder, type, ".txt"), names);
    return extractor(Map.of("entityModels", models, "entityLists", type + ":" + file));
  }

  @Test
  void areOffByDefaultAndChangeNoKeyphrase() {
    Article article = Article.of("Merkel in Paris", "Angela Merkel met wind farmers in Paris.");
    Extraction off = extractor(Map.of()).extract(article, WordStatistics.NONE);
    Extraction on = GENERAL.extract(article, WordStatistics.NONE);

    assertEquals(List.of(), off.entities());
    assertEquals(GENERAL.entities(article), on.entities());
    assertEquals(4, on.entities().size());
    assertEquals(off.keyphrases(), on.keyphrases());
    assertNotEquals(extractor(Map.of()).fingerprint(), GENERAL.fingerprint());
  }

  @Test
  void aSurnameIsThePersonWhoWasNamedInFull() {
    assertEquals(
        List.of(
            "MERKEL/person=Angela Merkel",
            "Angela Merkel/person",
            "Berlin/location",
            "Merkel/person=Angela Merkel",
            "Merkel/person=Angela Merkel"),
        mentions(
            GENERAL,
            Article.of(
                "MERKEL WARNS OF A HARD WINTER",
                "Chancellor Angela Merkel spoke in Berlin. Merkel said that prices would rise. "
                    + "Few liked Merkel's plan.")));
  }

  @Test
  void aSharedSurnameMeansItsLastBearer() {
    assertEquals(
        List.of(
            "Bill Clinton/person",
            "Clinton/person=Bill Clinton",
            "Hillary Clinton/person",
            "Clinton/person=Hillary Clinton",
            "Hillary R. Clinton/person=Hillary Clinton"),
        mentions(
            GENERAL,
            "Bill Clinton spoke first. Clinton said little. Then Hillary Clinton rose, and "
                + "Clinton said more. We thank Hillary R. Clinton for it."));
  }

  @Test
  void aPlaceIsNotThePersonThatItIsNamedAfter() {
    assertEquals(
        List.of("George Washington/person", "Washington/location"),
        mentions(GENERAL, "President George Washington never lived in Washington."));
  }

  @Test
  void aNameNeitherStartsNorEndsWithACommonWord() {
    assertEquals(
        List.of("Lima/location"), mentions(GENERAL, "A bomb exploded in downtown Lima on Monday."));
  }

  @Test
  void anAcronymIsTheNameThatDefinesIt() {
    String fund = "International Monetary Fund";
    assertEquals(
        List.of(fund + "/organization", "IMF/organization=" + fund, "IMF/organization=" + fund),
        mentions(GENERAL, "The " + fund + " (IMF) lends money. Ministers thanked the IMF."));
  }

  @Test
  void namesEndInsideTokensAndOffsetsSkipMarkup() {
    assertEquals(
        List.of("Barack Obama/person", "U.S./location=US"),
        mentions(
            GENERAL,
            "<p>😀 A firm liked <b>Barack Obama&#8217;s</b> plan for jobs in the U.S."
                + " and abroad.</p>"));
  }

  @Test
  void findsGermanNamesInTheNominative() {
    Article article =
        Article.of(
            "",
            "Bundeskanzlerin Angela Merkel besuchte am Montag Zürich. Die SPD lobte Merkels Rede "
                + "über die Zukunft Deutschlands.");
    List<String> expected =
        List.of(
            "Angela Merkel/person",
            "Zürich/location",
            "SPD/organization",
            "Merkels/person=Angela Merkel",
            "Deutschlands/location=Deutschland");

    assertEquals(expected, mentions(GENERAL, article.inLanguage("de-CH")));
    assertEquals(List.of(), mentions(GENERAL, article.inLanguage("fr")));
  }

  @Test
  void keepsBiomedicalTermsWhole() {
    assertEquals(
        List.of(
            "IL-2/gene",
            "NF-κB/gene",
            "Jurkat cells/cell_line=Jurkat cell",
            "E. coli/species",
            "cocaine/chemical",
            "seizures/disease=seizure",
            "mice/species=mouse"),
        mentions(
            extractor(Map.of("entityModels", "biomedical")),
            "Expression of IL-2 depends on NF-κB in Jurkat cells. The cultures of E. coli were "
                + "washed. We saw cocaine-induced seizures in mice."));
  }

  @Test
  void aListGivesItsTypeAndItsSpelling() throws IOException {
    KeyphraseExtractor products = listing("none", "Product", "Apple\nMcDonald's\nheat-pump\nWHO\n");
    assertEquals(
        List.of("Apple/product", "heat pumps/product=heat-pump", "McDonald's/product"),
        mentions(products, "Who knew that Apple's heat pumps warm McDonald's? An apple is cold."));
    assertEquals(List.of("Apple/product"), mentions(products, "Apple sells no apple."));
    assertEquals(
        List.of("Anna Li/person", "Li/person=Anna Li"),
        mentions(listing("none", "PER", "Anna Li"), "We met Anna Li. Later, Li left."));
  }

  @Test
  void aListedAcronymIsNotTheWordThatItResembles() throws IOException {
    KeyphraseExtractor bodies = listing("none", "body", "- WHO\n- ICE (agency)");
    assertEquals(List.of(), mentions(bodies, "Ice is what Doctor Who wants, and he gets ice."));
    assertEquals(
        List.of("WHO/body", "ICE/body=ICE (agency)"),
        mentions(bodies, Article.of("WHO WARNS OF FLU", "It told ICE.")));
  }

  @Test
  void aListOverrulesAModelButNotInsideALongerName() throws IOException {
    assertEquals(
        List.of("Jordan/brand", "Michael Jordan/person"),
        mentions(
            listing("general", "brand", "Jordan"),
            "They flew to Jordan. The coach, Michael Jordan, said so."));
    assertEquals(
        List.of("Spain/location"),
        mentions(listing("general", "none", "France"), "They flew from France to Spain."));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void runsAnOpenNlpModelBesideAShippedOne(boolean customised) throws IOException {
    Path model = NameFinders.ships(folder.resolve("ships.bin"), "eng", customised);
    KeyphraseExtractor both = extractor(Map.of("entityModels", model + ",general"));
    List<String> found = mentions(both, NameFinders.TEXT + " They live in France.");

    assertEquals("Sea Cloud/ship", found.get(0));
    assertEquals(
        Set.of(found),
        Set.copyOf(
            IntStream.range(0, 20)
                .parallel()
                .mapToObj(i -> mentions(both, NameFinders.TEXT + " They live in France."))
                .toList()));
  }

  @ParameterizedTest
  @CsvSource({
    "entityModels, missing.bin, no such file",
    "entityModels, pom.xml, entity model 1",
    "entityModels, none, no model and no list",
    "entityLists, pom.xml, names no type",
    "entityLists, größe:pom.xml, a-z",
    "language, fr, no model and no list"
  })
  void namesTheCauseOfABadSetting(String setting, String value, String cause) {
    SettingException e =
        assertThrows(
            SettingException.class, () -> extractor(Map.of("entities", true, setting, value)));
    assertTrue(e.getMessage().contains(cause), e.getMessage());
  }

  @Test
  void refusesADamagedModel() throws IOException {
    String shipped = Files.readString(Path.of("conf/en/entities-general.tsv"));
    for (String content : List.of(shipped.substring(0, 5000), "PK but no archive")) {
      Path file = Files.writeString(folder.resolve("damaged"), content);
      SettingException e =
          assertThrows(SettingException.class, () -> extractor(Map.of("entityModels", file)));
      assertTrue(e.getMessage().contains("damaged"), e.getMessage());
    }
  }

  @Test
  void entitiesServeAsCandidatesAndAsNames() throws IOException {
    Article article =
        Article.of("", "We saw Gone with the Wind and a silent film, not metropolis.");
    KeyphraseExtractor films = listing("none", "film", "Gone with the Wind\nsilent film");
    KeyphraseExtractor informed =
        films.with(Map.of("entityCandidates", true, "algorithm", "boosted"));

    assertFalse(phrases(films, article).contains("gone with the wind"));
    assertTrue(phrases(informed, article).contains("gone with the wind"));
    assertEquals(
        Set.of("gone with the wind", "silent film"),
        Set.copyOf(phrases(films.with(Map.of("candidates", "entities")), article)));
    int silent = 8;
    assertFalse(ExtractorInternals.evidence(films, article, WordStatistics.NONE).isName(silent));
    assertTrue(ExtractorInternals.evidence(informed, article, WordStatistics.NONE).isName(silent));
  }

  private static List<String> phrases(KeyphraseExtractor extractor, Article article) {
    return extractor.extract(article, WordStatistics.NONE).keyphrases().stream()
        .map(keyphrase -> keyphrase.phrase().toLowerCase(Locale.ROOT))
        .toList();
  }

  @Test
  void mentionsInRandomTextAreOrderedDisjointAndInsideTheirPassage() throws IOException {
    String[] parts =
        ("Angela|Merkel|Merkel's|'s|New|York|IL-2|-|-|cocaine-induced|(|)|IMF|<b>|</p>|&amp;|ﬁ|😀|"
                + ".|\n\n|Paris&#8217;s|U.S.|of|the|Jr.|Lon\u00ADdon-based|http://a.b/c|İ|,|Bank")
            .split("\\|", -1);
    KeyphraseExtractor all =
        listing("general,biomedical", "thing", "Bank of the\nYork's")
            .with(Map.of("entityCandidates", true));
    Random random = new Random(7);
    int total = 0;
    for (int round = 0; round < 1500; round++) {
      String[] texts = {"", ""};
      for (int i = random.nextInt(40); i > 0; i--) {
        texts[random.nextInt(2)] += parts[random.nextInt(parts.length)] + (i % 5 == 0 ? "" : " ");
      }
      Article article = Article.of(texts[0], texts[1]).inLanguage(round % 3 == 0 ? "de" : "en");
      List<Passage> passages = article.passages();
      long reached = 0;
      for (Entity entity : all.extract(article, WordStatistics.NONE).entities()) {
        long base = (long) entity.passage() << 32;
        assertTrue(base + entity.start() >= reached, article::toString);
        assertFalse(
            entity.textIn(passages).isBlank() || entity.name().isBlank(), article::toString);
        reached = base + entity.end();
        total++;
      }
    }
    assertTrue(total > 1500, total + " mentions");
  }
}
