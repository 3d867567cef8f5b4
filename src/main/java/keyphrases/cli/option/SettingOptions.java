package keyphrases.cli.option;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import keyphrases.settings.Setting;
import keyphrases.settings.Settings;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** One option for each declared setting: {@code minWords} is {@code --min-words}. */
public final class SettingOptions {
  private final List<Setting<?>> settings;
  private final Map<Setting<?>, OptionSpec> options = new LinkedHashMap<>();
  private final Map<Setting<?>, OptionSpec> negations = new LinkedHashMap<>();
  private final Set<Setting<?>> emptiedFlags = new HashSet<>();

  public SettingOptions(List<Setting<?>> settings) {
    this.settings = settings;
  }

  /** The extractor's settings, but for those that a command declares in a way of its own. */
  public static SettingOptions extractor(Setting<?>... except) {
    List<Setting<?>> left = Arrays.asList(except);
    return new SettingOptions(Settings.EXTRACTOR.stream().filter(s -> !left.contains(s)).toList());
  }

  public static String optionName(Setting<?> setting) {
    return "--" + setting.name().replaceAll("(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
  }

  @Spec
  void declare(CommandSpec command) {
    for (Setting<?> setting : settings) {
      String name = optionName(setting);
      OptionSpec.Builder option = OptionSpec.builder(name).description(describe(setting));
      Object example = setting.parse(setting.defaultValue());
      if (example instanceof Boolean) {
        option.type(Boolean.class).arity("0..1").paramLabel("BOOL");
        option.preprocessor((args, spec, argument, info) -> takeEmptyValue(setting, args));
        OptionSpec negation = OptionSpec.builder("--no" + name.substring(1)).hidden(true).build();
        negations.put(setting, negation);
      } else {
        option.type(String.class).paramLabel(example instanceof Number ? "N" : "VALUE");
      }
      options.put(setting, option.build());
    }
    Stream.of(options, negations).flatMap(map -> map.values().stream()).forEach(command::addOption);
  }

  /** After a flag, picocli takes only true and false for its value. */
  private boolean takeEmptyValue(Setting<?> flag, List<String> stack) {
    boolean empty = !stack.isEmpty() && stack.get(stack.size() - 1).isEmpty();
    if (empty) {
      stack.remove(stack.size() - 1);
      emptiedFlags.add(flag);
    }
    return empty;
  }

  private static String describe(Setting<?> setting) {
    String fallback =
        setting.defaultValue().isEmpty() ? "" : " Default: " + setting.defaultValue() + ".";
    return (setting.meaning() + " Takes " + setting.allowed() + "." + fallback).replace("%", "%%");
  }

  /** The values that the user gave, by the settings' names. Each is checked, or empty. */
  public Map<String, String> given() {
    Map<String, String> given = new LinkedHashMap<>();
    options.forEach(
        (setting, option) -> {
          Object value = emptiedFlags.contains(setting) ? "" : option.getValue();
          OptionSpec negation = negations.get(setting);
          if (negation != null && Boolean.TRUE.equals(negation.getValue())) {
            value = false;
          }
          if (value != null) {
            if (!value.equals("")) {
              setting.parse(option.longestName(), value.toString());
            }
            given.put(setting.name(), value.toString());
          }
        });
    return given;
  }

  public Settings settings() {
    return Settings.of(given());
  }
}
