package keyphrases.schema;

import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A field's name, in which each star stands for any characters, as in {@code tm_*_body}. */
public final class FieldGlob {
  private final String text;
  private final Pattern pattern;

  public FieldGlob(String text) {
    this.text = text;
    pattern =
        Pattern.compile(
            Arrays.stream(text.split("\\*", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining(".*")));
  }

  public static boolean isGlob(String name) {
    return name.contains("*");
  }

  public boolean matches(String name) {
    return pattern.matcher(name).matches();
  }

  /** The name that has {@code part} in place of the star. */
  public String filled(String part) {
    return text.replace("*", part);
  }

  @Override
  public String toString() {
    return text;
  }
}
