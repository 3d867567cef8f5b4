package keyphrases.extract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import keyphrases.corpus.WordStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What takes the place of a phrase that is blocked, struck or pinned. */
class ExclusionsTest {
  private static final String NOTICE =
      "Read our privacy policy. The council cut bus fares. Our privacy policy has changed.";

  private static List<String> phrases(
      String settings, String blocked, List<String> pinned, List<String> struck, String text) {
    return Configset.extractor(settings + " blocked=list.txt", "list.txt", blocked)
        .extract(Article.of("", text).edited(pinned, struck), WordStatistics.NONE)
        .keyphrases()
        .stream()
        .map(Keyphrase::phrase)
        .toList();
  }

  /** The ranker's phrases after each of the three ways to take one from it. */
  private static List<List<String>> without(String settings, String phrase, String text) {
    List<String> pinning = phrases(settings, "", List.of(phrase), List.of(), text);
    assertEquals(phrase, pinning.get(0));
    return List.of(
        phrases(settings, phrase, List.of(), List.of(), text),
        phrases(settings, "", List.of(), List.of(phrase), text),
        pinning.subList(1, pinning.size()));
  }

  @ParameterizedTest
  @CsvSource({
    "boosted, privacy policy, '" + NOTICE + "', council",
    "tfidf candidates=words, Privacy-Policies, '" + NOTICE + "', council",
    "tfidf candidates=ngrams maxWords=2, privacy policy, '" + NOTICE + "', council",
    "boosted, prime minister, The prime minister visited a steel plant., steel plant",
    "tfidf, terms of service, The ferry has new terms of service., ferry"
  })
  void itsPartsDoNotStandInForIt(String settings, String phrase, String text, String other) {
    for (List<String> phrases : without(settings, phrase, text)) {
      assertTrue(phrases.contains(other), phrases.toString());
      for (String part : List.of("privacy", "policy", "prime", "minister", "service", "term")) {
        assertFalse(phrases.contains(part), phrases.toString());
      }
    }
  }

  @Test
  void aPartThatAlsoStandsAloneRemains() {
    for (List<String> phrases :
        without("boosted", "privacy policy", NOTICE + " Riders want privacy.")) {
      assertTrue(phrases.contains("privacy") && !phrases.contains("policy"), phrases.toString());
    }
  }

  @Test
  void aPinnedNameTakesItsLastWordAsAChosenOneDoes() {
    String text = "It was Hurricane Andrew. The coast feared Andrew.";
    assertEquals(
        List.of("Hurricane Andrew", "coast"),
        phrases("tfidf", "", List.of("Hurricane Andrew"), List.of(), text));
  }

  @Test
  void anAcronymLeavesTheWordThatItResembles() {
    for (List<String> phrases : without("tfidf", "ICE", "The ice is thin, and the ICE is late.")) {
      assertEquals(List.of("ice"), phrases);
    }
  }
}
