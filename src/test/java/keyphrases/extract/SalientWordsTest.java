package keyphrases.extract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import keyphrases.corpus.WordStatistics;
import keyphrases.corpus.WordStatistics.Frequency;
import keyphrases.corpus.WordStatistics.Lookup;
import keyphrases.rank.Rankings;
import org.junit.jupiter.api.Test;

class SalientWordsTest {
  /** Its last noun is too late and too rare to make the ranker's shortlist. */
  private static final Article ARTICLE =
      Article.of(
          "",
          IntStream.range(0, 100)
                  .mapToObj(i -> "It has the XQ%1$d and the XQ%1$d. ".formatted(i))
                  .collect(Collectors.joining())
              + "It is in a harbour.");

  private static Extraction extractWhere(float shareOfHarbour) {
    WordStatistics statistics =
        words ->
            new Lookup(
                1_000_000,
                100_000_000,
                Arrays.stream(words)
                    .map(
                        word ->
                            word.equals("harbour")
                                ? new Frequency(shareOfHarbour, shareOfHarbour / 100)
                                : Frequency.UNCOUNTED)
                    .toArray(Frequency[]::new));
    return Rankings.extractor("boosted").extract(ARTICLE, statistics);
  }

  @Test
  void aWordOutsideTheShortlistIsWeighedByTheCorpus() {
    Extraction rare = extractWhere(0.001f);
    Extraction common = extractWhere(0.9f);
    Map<String, Float> explanation = common.explain(0);

    assertTrue(common.salientWords(200).get("harbour") < rare.salientWords(200).get("harbour") / 5);
    assertEquals(rare.keyphrases(), common.keyphrases());
    assertEquals(explanation, common.explain(0));
  }
}
