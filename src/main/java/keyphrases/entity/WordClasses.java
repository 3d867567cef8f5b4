package keyphrases.entity;

import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.IntIntMap;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import keyphrases.resource.TabbedLines;
import keyphrases.util.Internal;

/**
 * Sorts words by the company that they keep in unlabelled text, so that what a model learns of
 * "Baghdad" carries over to "Kyiv". A word is in one coarse and one fine class. Immutable.
 */
@Internal
public final class WordClasses {
  public static final WordClasses NONE = new WordClasses(new IntIntHashMap());

  private static final int BITS = 16;

  private final IntIntHashMap bySpelling;

  /** Takes {@link #pair}s by {@link Piece#spelling}. */
  public WordClasses(IntIntMap bySpelling) {
    this.bySpelling = new IntIntHashMap(bySpelling);
  }

  /** One number for two classes, which count from 1. */
  public static int pair(int coarse, int fine) {
    return coarse << BITS | fine;
  }

  /** 0 for a word that was too rare. */
  int coarse(int spelling) {
    return bySpelling.get(spelling) >>> BITS;
  }

  int fine(int spelling) {
    return bySpelling.get(spelling) & ((1 << BITS) - 1);
  }

  static WordClasses read(TabbedLines lines) {
    lines.expect("classes");
    IntIntHashMap bySpelling = new IntIntHashMap();
    int hash = Integer.MIN_VALUE;
    for (long left = lines.number(); left > 0; left--) {
      hash += (int) lines.number();
      bySpelling.put(hash, pair((int) lines.number(), (int) lines.number()));
    }
    return new WordClasses(bySpelling);
  }

  void write(Writer out) throws IOException {
    out.write("classes\t" + bySpelling.size() + "\n");
    int[] hashes = bySpelling.keys().toArray();
    Arrays.sort(hashes);
    long previous = Integer.MIN_VALUE;
    for (int hash : hashes) {
      out.write((hash - previous) + "\t" + coarse(hash) + "\t" + fine(hash) + "\n");
      previous = hash;
    }
  }
}
