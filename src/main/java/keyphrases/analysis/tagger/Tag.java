package keyphrases.analysis.tagger;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The universal part-of-speech tags, and one of our own. */
public enum Tag {
  ADJ("JJ JJR JJS"),
  ADP("IN"),
  ADV("RB RBR RBS WRB"),
  AUX("MD"),
  CCONJ("CC"),
  DET("DT PDT WDT"),
  INTJ("UH"),
  NOUN("NN NNS"),
  NUM("CD"),
  PART("POS RP TO"),
  PRON("PRP PRP$ WP WP$ EX"),
  PROPN("NNP NNPS"),
  PUNCT(". , : `` '' -LRB- -RRB- HYPH"),
  SCONJ(""),
  SYM("$ #"),
  VERB("VB VBD VBG VBN VBP VBZ"),
  X("FW LS"),
  /** A small word that holds a name or a term together, as in "Bank of England". */
  LINK("");

  public static final int NOUNS = setOf(NOUN, PROPN);
  public static final int NOUNS_AND_ADJECTIVES = setOf(NOUN, PROPN, ADJ);

  private static final Tag[] VALUES = values();
  private static final Map<String, Tag> BY_NAME = new HashMap<>();

  static {
    for (Tag tag : VALUES) {
      BY_NAME.put(tag.name(), tag);
      for (String penn : tag.pennTags.split(" ", -1)) {
        BY_NAME.put(penn, tag);
      }
    }
    BY_NAME.remove("");
  }

  private final String pennTags;

  Tag(String pennTags) {
    this.pennTags = pennTags;
  }

  /** Reads a universal or a Penn tag. A fused one, such as NOUN+PART, counts as its first part. */
  public static @Nullable Tag parse(String name) {
    int plus = name.indexOf('+');
    return BY_NAME.get(plus < 0 ? name : name.substring(0, plus));
  }

  public static Tag of(byte ordinal) {
    return VALUES[ordinal];
  }

  /** The tag's place in arrays and automata. Never stored. */
  @SuppressWarnings("EnumOrdinal")
  public byte code() {
    return (byte) ordinal();
  }

  public boolean isNoun() {
    return isIn(NOUNS);
  }

  public boolean isNounOrAdjective() {
    return isIn(NOUNS_AND_ADJECTIVES);
  }

  /** Some tags as bits, so that one branch tests for any of them. */
  public static int setOf(Tag... tags) {
    int set = 0;
    for (Tag tag : tags) {
      set |= 1 << tag.code();
    }
    return set;
  }

  public static int setOf(Predicate<Tag> wanted) {
    int set = 0;
    for (Tag tag : VALUES) {
      set |= wanted.test(tag) ? 1 << tag.code() : 0;
    }
    return set;
  }

  /** Whether a {@link #setOf} has it. */
  public boolean isIn(int set) {
    return count(code(), set) != 0;
  }

  /** 1 if the set has the tag with this code, or else 0. */
  public static int count(int code, int set) {
    return set >>> code & 1;
  }
}
