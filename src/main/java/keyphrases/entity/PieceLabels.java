package keyphrases.entity;

import java.util.List;
import java.util.stream.IntStream;
import keyphrases.util.Internal;

/**
 * Numbers what a piece may be: outside all names or, for each type, a name's first, inner, last or
 * only piece.
 */
@Internal
public record PieceLabels(List<String> types) {
  public static final int OUTSIDE = 0;
  public static final int MAX_TYPES = 30;

  private static final int FIRST = 1;
  private static final int INNER = 2;
  private static final int LAST = 3;
  private static final int ONLY = 4;
  private static final int PER_TYPE = 4;

  public PieceLabels {
    types = List.copyOf(types);
  }

  public int size() {
    return 1 + PER_TYPE * types.size();
  }

  /** The label of a piece in a name that runs from {@code start} to before {@code end}. */
  public int of(String type, int piece, int start, int end) {
    boolean first = piece == start;
    boolean last = piece == end - 1;
    return PER_TYPE * types.indexOf(type) + (first ? last ? ONLY : FIRST : last ? LAST : INNER);
  }

  /** For any label but {@link #OUTSIDE}. */
  public String type(int label) {
    return types.get((label - 1) / PER_TYPE);
  }

  private static int role(int label) {
    return label == OUTSIDE ? OUTSIDE : (label - 1) % PER_TYPE + 1;
  }

  static boolean opensName(int label) {
    return role(label) == FIRST || role(label) == ONLY;
  }

  static boolean closesName(int label) {
    return role(label) >= LAST;
  }

  /**
   * By label: the labels that may stand before it. A sentence has {@link #OUTSIDE} at both ends.
   */
  public int[][] predecessors() {
    int[] closed =
        IntStream.range(0, size()).filter(label -> label == OUTSIDE || closesName(label)).toArray();
    int[][] predecessors = new int[size()][];
    for (int label = 0; label < size(); label++) {
      int base = label - role(label);
      boolean free = label == OUTSIDE || opensName(label);
      predecessors[label] = free ? closed : new int[] {base + FIRST, base + INNER};
    }
    return predecessors;
  }
}
