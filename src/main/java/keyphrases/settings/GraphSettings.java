package keyphrases.settings;

import java.util.List;
import java.util.Optional;
import keyphrases.util.Internal;

/** The word graph of {@code textrank} and its relatives. */
@Internal
public final class GraphSettings {
  /** How the scores of a phrase's words become the phrase's. */
  public enum Merge {
    SUM,
    MEAN
  }

  /** What a link between two words that meet weighs by. */
  public enum LinkWeights {
    MEETINGS,
    MEANING
  }

  public static final Setting<Optional<Integer>> WINDOW =
      Setting.integer(
              "window",
              2,
              2,
              100,
              "Words are linked within this many tokens; 2 links adjacent ones. auto leaves it to the"
                  + " algorithm.")
          .orAuto();
  public static final Setting<List<String>> NODE_TAGS =
      Setting.list(
          "nodeTags",
          "NOUN,PROPN,ADJ",
          "universal tags, separated by commas",
          "The words that become nodes.");
  public static final Setting<Boolean> STEM_NODES =
      Setting.flag("stemNodes", true, "Words with one stem share a node.");
  public static final Setting<Boolean> NUMBER_NODES =
      Setting.flag("numberNodes", false, "Numbers become nodes too.");
  public static final Setting<Boolean> WEIGHTED =
      Setting.flag("weighted", true, "A link weighs as much as its words meet; otherwise 1.");
  public static final Setting<LinkWeights> LINK_WEIGHTS =
      Setting.choice(
          "linkWeights",
          LinkWeights.MEETINGS,
          "meaning weighs a link by the cosine of its words' embeddings, in place of weighted.");
  public static final Setting<Double> TOP_SHARE =
      Setting.number(
          "topShare",
          1,
          0.001,
          1,
          "textrank keeps this share of the words, and merges adjacent ones into phrases.");
  public static final Setting<Merge> MERGE =
      Setting.choice("merge", Merge.SUM, "Whether a phrase scores its words' sum or their mean.");
  public static final Setting<Integer> NEIGHBOURS =
      Setting.integer(
          "neighbours",
          5,
          0,
          50,
          "The most similar documents that expandrank and collabrank read.");

  static final List<Setting<?>> ALL =
      List.of(
          WINDOW,
          NODE_TAGS,
          STEM_NODES,
          NUMBER_NODES,
          WEIGHTED,
          LINK_WEIGHTS,
          TOP_SHARE,
          MERGE,
          NEIGHBOURS);

  private GraphSettings() {}
}
