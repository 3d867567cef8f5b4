package keyphrases.candidate;

import keyphrases.analysis.PhraseKey;

/**
 * A document's possible keyphrases, one for each concept, numbered from 0 in order of first
 * occurrence. The occurrences of candidate {@code c} are numbered from {@code firstOccurrence(c)}
 * to before {@code firstOccurrence(c + 1)}, in text order. Immutable.
 */
public final class Candidates {
  private final int size;
  private final long[] keys;
  private final boolean[] acronyms;
  private final int[] starts;
  private final byte[] lengths;
  private final int[] firstOccurrences;
  private final int[] occurrenceStarts;
  private final byte[] occurrenceLengths;

  Candidates(Mentions mentions) {
    int[] idOfPhrase = new int[mentions.phrases];
    int[] owners = new int[mentions.size];
    keys = new long[mentions.phrases];
    acronyms = new boolean[mentions.phrases];
    starts = new int[mentions.phrases];
    lengths = new byte[mentions.phrases];
    firstOccurrences = new int[mentions.phrases + 2];
    int count = 0;
    for (int m = 0; m < mentions.size; m++) {
      int phrase = mentions.owner(m);
      if (phrase >= 0 && idOfPhrase[phrase] == 0) {
        int model = mentions.firstSound[phrase] - 1;
        keys[count] = mentions.keys[phrase];
        acronyms[count] = mentions.acronyms[phrase];
        starts[count] = mentions.start[model];
        lengths[count] = mentions.length[model];
        idOfPhrase[phrase] = ++count;
      }
      owners[m] = phrase < 0 ? 0 : idOfPhrase[phrase];
      firstOccurrences[owners[m] + 1] += phrase < 0 ? 0 : 1;
    }
    size = count;

    // A counting sort, in which each candidate's cursor ends as the next one's start.
    for (int c = 2; c <= size + 1; c++) {
      firstOccurrences[c] += firstOccurrences[c - 1];
    }
    occurrenceStarts = new int[firstOccurrences[size + 1]];
    occurrenceLengths = new byte[occurrenceStarts.length];
    for (int m = 0; m < mentions.size; m++) {
      if (owners[m] > 0) {
        int occurrence = firstOccurrences[owners[m]]++;
        occurrenceStarts[occurrence] = mentions.start[m];
        occurrenceLengths[occurrence] = mentions.length[m];
      }
    }
  }

  public int size() {
    return size;
  }

  /** Equal for the same concept in any document: see {@code Word.key}. */
  public long key(int candidate) {
    return keys[candidate];
  }

  /** As {@link #key}, but it tells whether the first occurrence is "ICE" or "ice". */
  public PhraseKey listKey(int candidate) {
    return new PhraseKey(keys[candidate], acronyms[candidate]);
  }

  /** The first token of the first occurrence that is written in full, not as an acronym. */
  public int start(int candidate) {
    return starts[candidate];
  }

  /** The token after that occurrence. */
  public int end(int candidate) {
    return starts[candidate] + lengths[candidate];
  }

  /** The tokens in that occurrence. */
  public int length(int candidate) {
    return lengths[candidate];
  }

  /** How often it occurs, in any form. */
  public int count(int candidate) {
    return firstOccurrences[candidate + 1] - firstOccurrences[candidate];
  }

  public int firstOccurrence(int candidate) {
    return firstOccurrences[candidate];
  }

  public int occurrenceStart(int occurrence) {
    return occurrenceStarts[occurrence];
  }

  public int occurrenceEnd(int occurrence) {
    return occurrenceStarts[occurrence] + occurrenceLengths[occurrence];
  }

  /** The token at which it first occurs, in any form. */
  public int firstPosition(int candidate) {
    return occurrenceStarts[firstOccurrences[candidate]];
  }

  public int lastPosition(int candidate) {
    return occurrenceStarts[firstOccurrences[candidate + 1] - 1];
  }
}
