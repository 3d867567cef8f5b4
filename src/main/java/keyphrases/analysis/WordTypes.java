package keyphrases.analysis;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;

/** Numbers a document's distinct words, by {@link Word#key}, in the order of their first use. */
final class WordTypes {
  static final int NONE = -1;

  /** By token. Marks, addresses and stop words in lower case have {@link #NONE}. */
  final int[] ofToken;

  /** By type. */
  int[] counts;

  int[] firstTokens;
  int size;

  WordTypes(Tokens tokens) {
    int expected = Math.min(tokens.size / 2 + 8, 1 << 12);
    ofToken = new int[tokens.size];
    counts = new int[expected];
    firstTokens = new int[expected];
    LongIntHashMap byKey = new LongIntHashMap(expected, 0.5);
    for (int i = 0; i < tokens.size; i++) {
      Word word = tokens.words[i];
      if (!word.isContent()) {
        ofToken[i] = NONE;
        continue;
      }
      int slot = byKey.indexOf(word.key());
      if (byKey.indexExists(slot)) {
        ofToken[i] = byKey.indexGet(slot);
      } else {
        if (size == counts.length) {
          counts = Arrays.copyOf(counts, 2 * size);
          firstTokens = Arrays.copyOf(firstTokens, 2 * size);
        }
        byKey.indexInsert(slot, word.key(), size);
        firstTokens[size] = i;
        ofToken[i] = size++;
      }
      counts[ofToken[i]]++;
    }
  }
}
