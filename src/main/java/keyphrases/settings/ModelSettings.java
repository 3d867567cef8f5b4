package keyphrases.settings;

import java.util.List;
import keyphrases.util.Internal;

/** What the learned rankers read. */
@Internal
public final class ModelSettings {
  public static final Setting<List<String>> MODEL =
      Setting.list(
          "model",
          "",
          "names of files that train wrote, separated by commas",
          "Each replaces the shipped model of its language and algorithm. Unless algorithm is set, a language ranks by its first model.");
  public static final Setting<List<String>> KNOWN_PHRASES =
      Setting.list(
          "knownPhrases",
          "",
          CandidateSettings.FILES,
          "Likely keyphrases, such as a thesaurus or Wikipedia's titles. Learned rankers favour them.");

  static final List<Setting<?>> ALL = List.of(MODEL, KNOWN_PHRASES);

  private ModelSettings() {}
}
