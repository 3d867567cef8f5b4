package keyphrases.cli.option;

import keyphrases.cli.output.CommandException;
import keyphrases.embedding.Embedder;
import keyphrases.embedding.Embedders;
import keyphrases.embedding.PhraseVectors;
import keyphrases.evaluate.NearMatch;
import keyphrases.evaluate.PhraseKeys;
import keyphrases.resource.Resources;
import keyphrases.settings.Setting;
import keyphrases.settings.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** When a phrase counts for a label. */
public final class MatchOptions {
  private static final Setting<Double> SIMILARITY = Setting.number("--similarity", 80, 0, 100, "");
  private static final Setting<Integer> EDITS = Setting.integer("--edit-distance", 0, 0, 100, "");

  enum Match {
    STEM,
    EXACT,
    FUZZY,
    EMBEDDING
  }

  @Option(
      names = "--match",
      paramLabel = "HOW",
      description =
          "stem (the default), exact, fuzzy or embedding. None heeds letter case or punctuation.")
  @Nullable Match match;

  @Option(
      names = "--similarity",
      paramLabel = "PERCENT",
      description =
          "Match fuzzily, where this share of the characters agrees; or, with --match embedding, at this cosine. Default: 80.")
  @Nullable String similarity;

  @Option(
      names = "--edit-distance",
      paramLabel = "N",
      description = "Match fuzzily, within this many edited characters.")
  @Nullable String edits;

  @Option(
      names = "--partial",
      description = "Also count a phrase that is part of a label, or has a label as a part.")
  boolean partial;

  private Match match() {
    if (match != null) {
      return match;
    }
    return similarity == null && edits == null ? Match.STEM : Match.FUZZY;
  }

  private boolean isByStem() {
    return match() == Match.STEM || match() == Match.EMBEDDING;
  }

  public PhraseKeys keys(PhraseKeys stems) {
    return isByStem() ? stems : PhraseKeys.EXACT;
  }

  public NearMatch near(Settings settings) {
    NearMatch near = NearMatch.NEVER;
    if (similarity != null && edits != null) {
      throw new CommandException("Give --similarity or --edit-distance, not both");
    } else if (match == Match.EMBEDDING && edits != null) {
      throw new CommandException("--match embedding takes --similarity, not --edit-distance");
    } else if (match == Match.EMBEDDING) {
      Embedder embedder = Embedders.load(settings, Resources.ofFileSystem());
      near = NearMatch.closeInMeaning(PhraseVectors.of(embedder, settings), percent());
    } else if (edits != null) {
      near = NearMatch.withinEdits(EDITS.parse(edits));
    } else if (similarity != null || match == Match.FUZZY) {
      near = NearMatch.similar(percent());
    }
    return partial ? near.or(NearMatch.PARTIAL) : near;
  }

  /** Takes 80, 80% and 0.8 alike. */
  private double percent() {
    double value =
        SIMILARITY.parse(
            similarity == null ? SIMILARITY.defaultValue() : similarity.replace("%", ""));
    return value <= 1 ? 100 * value : value;
  }

  public String describe() {
    String how = isByStem() ? "by stem" : "as written";
    if (match == Match.EMBEDDING) {
      how += ", or by embedding at a similarity of " + Math.round(percent()) + "%";
    } else if (edits != null) {
      how += " within " + edits + " edits";
    } else if (similarity != null || match == Match.FUZZY) {
      how += " at a similarity of " + Math.round(percent()) + "%";
    }
    return partial ? how + ", or in part" : how;
  }
}
