package keyphrases.analysis.tagger;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import keyphrases.resource.LanguageFiles;
import org.jspecify.annotations.Nullable;

/** Reads a tagger's names as our tags: by the language's table, or as universal or Penn tags. */
public final class TagNames {
  private record Rule(String prefix, Tag tag) {}

  private final List<Rule> longestFirst = new ArrayList<>();

  public TagNames(LanguageFiles files) {
    for (String item : files.items("tags")) {
      int colon = item.lastIndexOf(':');
      Tag tag = colon < 0 ? null : Tag.parse(item.substring(colon + 1));
      if (tag == null) {
        throw files.reject("tags", "pairs such as NE:PROPN, each with a universal tag");
      }
      longestFirst.add(new Rule(item.substring(0, colon), tag));
    }
    longestFirst.sort(Comparator.comparingInt(rule -> -rule.prefix.length()));
  }

  /** Null for a name that is no tag, as most tokenizers' types are. */
  public @Nullable Tag parse(String name) {
    for (int i = 0; i < longestFirst.size(); i++) {
      if (name.startsWith(longestFirst.get(i).prefix)) {
        return longestFirst.get(i).tag;
      }
    }
    return Tag.parse(name);
  }
}
