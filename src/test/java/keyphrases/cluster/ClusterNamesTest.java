package keyphrases.cluster;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import keyphrases.extract.Keyphrase;
import keyphrases.settings.ClusterSettings.Naming;
import org.junit.jupiter.api.Test;

class ClusterNamesTest {
  private static final List<Integer> FIRST_TWO = List.of(0, 1);

  private static List<Keyphrase> names(Naming naming, String... articles) {
    PhraseTable table = new PhraseTable();
    for (String article : articles) {
      table.add(List.of(article.split(",", -1)));
    }
    return new ClusterNames(table, 2, naming).of(FIRST_TWO, 10);
  }

  private static List<String> phrases(List<Keyphrase> names) {
    return names.stream().map(Keyphrase::phrase).toList();
  }

  @Test
  void classTfIdfPrefersWhatSetsAClusterApart() {
    var names = names(Naming.CTFIDF, "study,cell", "study,stem cell", "study,law", "study");
    // The cluster holds study 2, cell 2 and stem cell 1 of 5; all hold 4, 2 and 1 of 2 times 4.
    assertEquals(List.of("stem cell", "study"), phrases(names));
    assertEquals(1 / 5.0 * Math.log(1 + 4 / 1.0) * 2, names.get(0).score(), 1e-6);
    assertEquals(2 / 5.0 * Math.log(1 + 4 / 4.0) * 2 / 4, names.get(1).score(), 1e-6);
  }

  @Test
  void aPhraseCountsInsideLongerOnes() {
    var names = names(Naming.CTFIDF, "gene,cell", "stem cell", "gene,stem cell", "law");
    assertEquals("cell", names.get(0).phrase());
    assertEquals(2 / 4.0 * Math.log(1 + 4 / 3.0) * 2 / 3, names.get(0).score(), 1e-6);
  }

  @Test
  void aStrayFragmentIsNotCreditedWithAllThatHoldIt() {
    PhraseTable table = new PhraseTable();
    table.add(List.of("The"));
    for (int i = 1; i < 30; i++) {
      table.add(List.of(i % 2 == 0 ? "film" : "actor", "The Film" + i));
    }
    List<Integer> all = IntStream.range(0, 30).boxed().toList();
    assertEquals(
        List.of("actor", "film"), phrases(new ClusterNames(table, 1, Naming.CTFIDF).of(all, 2)));
  }

  @Test
  void votesFollowTheRankersOrder() {
    assertEquals(
        List.of(
            new Keyphrase("study", 1),
            new Keyphrase("cell", 0.375f),
            new Keyphrase("gene", 0.375f)),
        names(Naming.RANKER, "study,cell", "study,gene", "study,law"));
  }

  @Test
  void spellingsOfOneNameCountOnceButAnAcronymIsNoWord() {
    String ranking = "U.S.,US,web site,website,ice,ICE";
    assertEquals(
        List.of("U.S.", "web site", "ice", "ICE"), phrases(names(Naming.RANKER, ranking, ranking)));
  }

  @Test
  void namesDoNotRepeatEachOther() {
    String ranking = "cell,Tony Blair,Blair,leader Tony Blair,cell line,Cell";
    assertEquals(
        List.of("cell", "Tony Blair", "cell line"),
        phrases(names(Naming.RANKER, ranking, ranking)));
  }
}
