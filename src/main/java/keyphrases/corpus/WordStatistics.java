package keyphrases.corpus;

import java.util.Arrays;

/** How common words are in a reference corpus. Implementations are thread-safe. */
@FunctionalInterface
public interface WordStatistics {
  /** No corpus: the shipped background frequencies serve alone. */
  WordStatistics NONE =
      words -> {
        Frequency[] frequencies = new Frequency[words.length];
        Arrays.fill(frequencies, Frequency.UNSEEN);
        return new Lookup(0, 0, frequencies);
      };

  /**
   * Looks up many words at once, so that the answers come from one state of the corpus.
   *
   * @param words in lower case, not stemmed
   */
  Lookup lookUp(String[] words);

  /** The corpus's documents themselves, if it has them. */
  default Neighbours neighbours() {
    return Neighbours.NONE;
  }

  /** These frequencies, with other neighbours. */
  default WordStatistics withNeighbours(Neighbours neighbours) {
    WordStatistics frequencies = this;
    return new WordStatistics() {
      @Override
      public Lookup lookUp(String[] words) {
        return frequencies.lookUp(words);
      }

      @Override
      public Neighbours neighbours() {
        return neighbours;
      }
    };
  }

  /**
   * How common one word is.
   *
   * @param documentShare the share of documents that hold it
   * @param tokenShare the share of all tokens that are this word
   */
  record Frequency(float documentShare, float tokenShare) {
    public static final Frequency UNSEEN = new Frequency(0, 0);

    /** The corpus cannot count this word, as with an analyzer's stop word. */
    public static final Frequency UNCOUNTED = new Frequency(-1, -1);

    /**
     * For a word that {@code holders} of the documents have, and {@code uses} of the tokens are.
     */
    public static Frequency of(long holders, long documents, long uses, long tokens) {
      return new Frequency(
          Math.min(1, (float) holders / Math.max(1, documents)),
          Math.min(1, (float) uses / Math.max(1, tokens)));
    }

    public boolean isCounted() {
      return documentShare >= 0;
    }

    /** What a word of several terms is known by: it is at most as common as its rarest term. */
    public Frequency orRarer(Frequency other) {
      return !isCounted() || (other.isCounted() && other.documentShare < documentShare)
          ? other
          : this;
    }
  }

  /** The corpus's size, and a frequency for each word that was asked for. */
  @SuppressWarnings("ArrayRecordComponent") // Made for each document, and never compared.
  record Lookup(long documents, long tokens, Frequency[] frequencies) {}
}
