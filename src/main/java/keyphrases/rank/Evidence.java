package keyphrases.rank;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import keyphrases.analysis.Document;
import keyphrases.analysis.tagger.Tag;
import keyphrases.candidate.Candidates;
import keyphrases.corpus.Commonness;
import keyphrases.corpus.Neighbours;
import keyphrases.corpus.TypeFrequencies;
import keyphrases.corpus.WordStatistics;
import org.jspecify.annotations.Nullable;

/** What a ranker may know of one document. The corpus is asked only on demand. Not thread-safe. */
public final class Evidence {
  private final Document document;
  private final Candidates candidates;
  private final @Nullable BitSet names;
  private final WordStatistics statistics;
  private final int backgroundWeight;
  private final TypeFrequencies frequencies;
  private final Map<Class<?>, Object> kept = new HashMap<>();
  private @Nullable Commonness commonness;

  /**
   * Gathers what is known.
   *
   * @param names the tokens of named entities, or null to go by the tags
   */
  public Evidence(
      Document document,
      Candidates candidates,
      @Nullable BitSet names,
      WordStatistics statistics,
      int backgroundWeight) {
    this.names = names;
    this.document = document;
    this.candidates = candidates;
    this.statistics = statistics;
    this.backgroundWeight = backgroundWeight;
    frequencies = new TypeFrequencies(document, statistics, backgroundWeight);
  }

  public Document document() {
    return document;
  }

  public Candidates candidates() {
    return candidates;
  }

  /** Whether a token is part of a name. */
  public boolean isName(int token) {
    Tag tag = document.tag(token);
    return names == null ? tag == Tag.PROPN || tag == Tag.LINK : names.get(token);
  }

  /** The stems of a candidate's words, without stop words. */
  public Set<String> stems(int candidate) {
    Set<String> stems = new HashSet<>();
    for (int i = candidates.start(candidate); i < candidates.end(candidate); i++) {
      if (document.type(i) >= 0) {
        stems.add(document.word(i).stem());
      }
    }
    return stems;
  }

  /** How common the document's nouns, adjectives and other candidate words are. */
  public Commonness commonness() {
    if (commonness == null) {
      boolean[] wanted = nounsAndAdjectives(document);
      for (int c = 0; c < candidates.size(); c++) {
        markWords(c, wanted);
      }
      commonness = commonnessOf(wanted);
    }
    return commonness;
  }

  /** How common the words of some candidates are. The corpus is spared the other words. */
  public Commonness commonnessOfCandidates(int[] some) {
    boolean[] wanted = new boolean[document.types()];
    for (int candidate : some) {
      markWords(candidate, wanted);
    }
    return commonnessOf(wanted);
  }

  /** How common some types are. */
  public Commonness commonnessOf(boolean[] types) {
    return frequencies.commonness(types);
  }

  private void markWords(int candidate, boolean[] types) {
    for (int i = candidates.start(candidate); i < candidates.end(candidate); i++) {
      if (document.type(i) >= 0) {
        types[document.type(i)] = true;
      }
    }
  }

  private static boolean[] nounsAndAdjectives(Document document) {
    boolean[] types = new boolean[document.types()];
    for (int i = 0; i < document.size(); i++) {
      if (document.type(i) >= 0 && document.tag(i).isNounOrAdjective()) {
        types[document.type(i)] = true;
      }
    }
    return types;
  }

  /** How common another document's nouns and adjectives are, in the same corpus. */
  public Commonness commonnessIn(Document other) {
    return new TypeFrequencies(other, statistics, backgroundWeight)
        .commonness(nounsAndAdjectives(other));
  }

  public Neighbours neighbours() {
    return statistics.neighbours();
  }

  /** Makes a value on first use, so that explaining many phrases costs as much as one. */
  public <T> T once(Class<T> type, Supplier<T> maker) {
    if (!kept.containsKey(type)) {
      kept.put(type, maker.get());
    }
    return type.cast(kept.get(type));
  }

  /** The documents in the reference corpus. */
  public long corpusSize() {
    return frequencies.corpusSize();
  }
}
