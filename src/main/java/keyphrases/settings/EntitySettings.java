package keyphrases.settings;

import java.util.List;
import keyphrases.util.Internal;

/** Whether and how named entities are found. */
@Internal
public final class EntitySettings {
  /** The shipped model for people, places and organizations. */
  public static final String GENERAL = "general";

  /** The names of the shipped models. */
  public static final List<String> SHIPPED_MODELS = List.of(GENERAL, "biomedical");

  public static final Setting<Boolean> ENTITIES =
      Setting.flag(
          "entities",
          false,
          "Find named entities beside the keyphrases. Any of the next three settings implies it.");
  public static final Setting<List<String>> MODELS =
      Setting.list(
          "entityModels",
          GENERAL,
          "general, biomedical, none or names of files, separated by commas",
          "The models that find entities: shipped ones, your own, or OpenNLP name finders.");
  public static final Setting<List<String>> LISTS =
      Setting.list(
          "entityLists",
          "",
          "TYPE:FILE, such as product:products.txt, separated by commas",
          "Names that are entities wherever they stand, one on each line.");
  public static final Setting<Boolean> CANDIDATES =
      Setting.flag(
          "entityCandidates",
          false,
          "Make each entity a candidate, and let entities tell a learned ranker what is a name.");

  static final List<Setting<?>> ALL = List.of(ENTITIES, MODELS, LISTS, CANDIDATES);

  private EntitySettings() {}

  /** Unless it is set itself, {@link #ENTITIES} follows from any setting that needs entities. */
  public static boolean areOn(Settings settings) {
    boolean needed =
        settings.isSet(MODELS) || !settings.get(LISTS).isEmpty() || serveAsCandidates(settings);
    return settings.getOr(ENTITIES, needed);
  }

  public static boolean serveAsCandidates(Settings settings) {
    return settings.get(CANDIDATES)
        || settings.get(CandidateSettings.CANDIDATES) == CandidateSettings.Kind.ENTITIES;
  }
}
