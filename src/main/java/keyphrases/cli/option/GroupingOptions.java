package keyphrases.cli.option;

import static keyphrases.settings.ClusterSettings.BY;
import static keyphrases.settings.ClusterSettings.CLUSTERS;
import static keyphrases.settings.ClusterSettings.NAMING;
import static keyphrases.settings.ClusterSettings.SEED;
import static keyphrases.settings.ClusterSettings.STARTS;

import java.util.List;
import java.util.Map;
import keyphrases.cli.output.CommandException;
import keyphrases.settings.ClusterSettings;
import keyphrases.settings.Setting;
import keyphrases.settings.Settings;
import picocli.CommandLine.Mixin;

/** Whether clusters are scored in place of documents, and how they are formed. */
public final class GroupingOptions {
  private static final Setting<Integer> MIN_FREQUENCY =
      Setting.integer(
          "minFrequency", 2, 1, 1_000_000, "How many of a cluster's documents must share a label.");

  private static final List<Setting<?>> SETTINGS =
      List.of(
          Setting.integer(CLUSTERS.name(), 0, 0, 1000, "Score this many clusters, not documents."),
          MIN_FREQUENCY,
          BY,
          NAMING,
          STARTS,
          SEED);

  @Mixin SettingOptions options = new SettingOptions(SETTINGS);

  public boolean areOn() {
    Map<String, String> given = options.given();
    boolean on = Integer.parseInt(given.getOrDefault(CLUSTERS.name(), "0").strip()) > 0;
    if (!on && given.keySet().stream().anyMatch(name -> !name.equals(CLUSTERS.name()))) {
      throw new CommandException("Options for clusters need --clusters K");
    }
    return on;
  }

  public int minFrequency() {
    return MIN_FREQUENCY.parse(
        options.given().getOrDefault(MIN_FREQUENCY.name(), MIN_FREQUENCY.defaultValue()));
  }

  public Settings settings() {
    Map<String, String> given = options.given();
    given.remove(MIN_FREQUENCY.name());
    return Settings.of(ClusterSettings.ALL, given);
  }
}
