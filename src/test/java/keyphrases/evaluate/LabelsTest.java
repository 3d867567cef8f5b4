package keyphrases.evaluate;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class LabelsTest {
  private static Labels stemmed(String... phrases) {
    return Labels.of(List.of(phrases), PhraseKeys.ENGLISH);
  }

  private static int hits(String label, String phrase, NearMatch near) {
    return Labels.of(List.of(label), PhraseKeys.EXACT)
        .compare(List.of(phrase), 1, near)
        .hits()
        .size();
  }

  @Test
  void repeatsCountOnceAndTakeNoPlace() {
    Labels labels = stemmed("wind turbines", "Wind-turbine", "grid", "--", "tariff");
    List<String> ranking = List.of("wind turbine", "wind turbines", "coast", "grids", "tariff");
    Comparison comparison = labels.compare(ranking, 3, NearMatch.NEVER);
    assertEquals(
        List.of(
            new Comparison.Hit("wind turbine", "wind turbines"),
            new Comparison.Hit("grids", "grid")),
        comparison.hits());
    assertEquals(List.of("tariff"), comparison.misses());
    assertEquals(List.of("coast"), comparison.extras());
  }

  @Test
  void precisionIsDividedByKHoweverFewPhrasesAreGiven() {
    assertEquals(2.0 / 11, stemmed("grid").f1(List.of("grid"), 10));
  }

  @Test
  void aLabelIsPresentAsWholeWordsWithinOneText() {
    Labels labels = stemmed("wind farm", "farm subsidy", "arm", "subsidies");
    assertEquals(
        List.of("wind farm", "subsidies"),
        labels.presentIn(List.of("Wind farms", "Subsidy ends.")).phrases());
  }

  @Test
  void nearMatches() {
    assertEquals(1, hits("radio frequency", "radio frequencies", NearMatch.similar(80)));
    assertEquals(0, hits("radio frequency", "radio frequencies", NearMatch.similar(83)));
    assertEquals(1, hits("kitten", "sitting", NearMatch.withinEdits(3)));
    assertEquals(0, hits("kitten", "sitting", NearMatch.withinEdits(2)));
    assertEquals(1, hits("wind turbine", "turbine", NearMatch.PARTIAL));
    assertEquals(1, hits("turbine", "wind turbine", NearMatch.PARTIAL));
    assertEquals(0, hits("wind turbine", "win", NearMatch.PARTIAL));
  }

  @Test
  void aLabelCountsOnceAndGoesToItsEqualFirst() {
    Comparison comparison =
        stemmed("wind turbine")
            .compare(List.of("turbine", "wind turbine", "wind"), 3, NearMatch.PARTIAL);
    assertEquals(List.of("turbine", "wind"), comparison.extras());
  }

  @Test
  void macroWeighsDocumentsAndMicroWeighsLabels() {
    ScoreTotals tally = new ScoreTotals();
    tally.add(stemmed("a").compare(List.of("a", "x"), 2, NearMatch.NEVER));
    tally.add(stemmed("a", "b", "c", "d").compare(List.of("a"), 2, NearMatch.NEVER));
    tally.add(stemmed().compare(List.of("a"), 2, NearMatch.NEVER));
    assertEquals(2, tally.documents());
    assertEquals(new Score(0.5, 0.625, 0.5), tally.macro());
    assertEquals(new Score(0.5, 0.4, 4.0 / 9), tally.micro());
  }
}
