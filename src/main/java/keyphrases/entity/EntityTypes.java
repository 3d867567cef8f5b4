package keyphrases.entity;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import keyphrases.resource.Fingerprint;
import keyphrases.resource.ListFile;
import keyphrases.resource.Resources;
import keyphrases.settings.SettingException;
import keyphrases.util.Internal;

/** Turns the labels of other tools and corpora into types, which can end a field's name. */
@Internal
public final class EntityTypes {
  public static final String PERSON = "person";
  public static final String LOCATION = "location";
  static final String OTHER = "miscellaneous";
  static final String NONE = "none";

  private static final Pattern TYPE = Pattern.compile("[a-z0-9_]{1,64}");
  private static final Pattern SEPARATOR = Pattern.compile("[\\s.:/-]+");

  private final Map<String, String> byLabel = new TreeMap<>();

  /**
   * Reads {@code conf/entities/types.txt}.
   *
   * @param overrides types by label
   */
  public EntityTypes(Resources resources, Map<String, String> overrides) {
    for (ListFile.Line line : ListFile.read(resources.conf("entities/types.txt").orElseThrow())) {
      List<String> names = line.words();
      for (String label : names) {
        byLabel.put(normal(label), normal(names.get(0)));
      }
    }
    overrides.forEach((label, type) -> byLabel.put(normal(label), normal(type)));
  }

  private static String normal(String label) {
    return SEPARATOR.matcher(label.strip().toLowerCase(Locale.ROOT)).replaceAll("_");
  }

  /** Whether it is one of the usual labels. */
  public boolean isListed(String label) {
    return byLabel.containsKey(normal(label));
  }

  /** Changes when the types do. */
  String digest() {
    Fingerprint types = new Fingerprint();
    byLabel.forEach(types::add);
    return types.digest();
  }

  static boolean isType(String name) {
    return TYPE.matcher(name).matches();
  }

  /**
   * The type for a label, unless that marks no entity.
   *
   * @throws SettingException if it cannot be part of a field's name
   */
  public Optional<String> of(String label) {
    String type = byLabel.getOrDefault(normal(label), normal(label));
    if (!isType(type)) {
      throw new SettingException("A type of entity", label, "up to 64 of a-z, 0-9 and _");
    }
    return type.equals(NONE) ? Optional.empty() : Optional.of(type);
  }
}
