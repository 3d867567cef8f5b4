package keyphrases.entity;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.HashMap;
import java.util.Map;
import keyphrases.analysis.Document;
import keyphrases.candidate.Acronyms;

/**
 * A model reads one sentence at a time, but a document means one thing by one name. This gives all
 * of a name's mentions its commonest type, finds those that were missed, and gives an acronym the
 * type of its definition.
 */
final class Consistency {
  /** What the document means by one name. */
  private static final class Meaning {
    final Map<String, Integer> votes = new HashMap<>(4);
    String type;
    boolean capitalised = true;

    Meaning(String type) {
      this.type = type;
    }

    void vote(String voted) {
      if (votes.merge(voted, 1, Integer::sum) > votes.getOrDefault(type, 0)) {
        type = voted;
      }
    }
  }

  private final Pieces pieces;
  private final Cover cover;
  private final LongObjectHashMap<Meaning> meanings = new LongObjectHashMap<>();

  /** The keys of all names and of their beginnings. */
  private final LongHashSet beginnings = new LongHashSet();

  /** By the key of an acronym: that of the name that it stands for. */
  private final LongLongHashMap longForms = new LongLongHashMap();

  private Consistency(Pieces pieces, Cover cover) {
    this.pieces = pieces;
    this.cover = cover;
  }

  /** Corrects the cover, and gives the keys of long forms by those of their acronyms. */
  static LongLongHashMap enforce(Pieces pieces, Cover cover) {
    Consistency consistency = new Consistency(pieces, cover);
    for (Span span : cover.spans()) {
      if (!span.certain()) {
        consistency.learn(span).vote(span.type());
      }
    }
    consistency.readDefinitions();
    if (!consistency.meanings.isEmpty()) {
      consistency.spread();
    }
    return consistency.longForms;
  }

  private Meaning learn(Span span) {
    long key = 0;
    boolean capitalised = false;
    for (int i = span.start(); i < span.end(); i++) {
      key = pieces.extend(key, i);
      beginnings.add(key);
      capitalised |= pieces.get(i).hasCapital;
    }
    Meaning meaning = meanings.get(key);
    if (meaning == null) {
      meaning = new Meaning(span.type());
      meanings.put(key, meaning);
    }
    meaning.capitalised &= capitalised;
    return meaning;
  }

  private void readDefinitions() {
    Document document = pieces.document();
    for (int token = 0; token < document.size(); token++) {
      int first = Acronyms.definitionStart(document, token);
      if (first >= 0) {
        define(pieces.firstOf(token), pieces.firstOf(token + 1), first, token - 1);
      }
    }
  }

  private void define(int start, int end, int firstToken, int bracket) {
    long key = pieces.key(start, end);
    Span longForm = cover.at(pieces.firstOf(bracket) - 1);
    if (longForm != null && longForm.end() == pieces.firstOf(bracket)) {
      Meaning meaning = learn(new Span(start, end, longForm.type()));
      meaning.type = learn(longForm).type;
      long longKey = pieces.key(longForm.start(), longForm.end());
      if (longForm.start() == pieces.firstOf(firstToken) && longKey != key) {
        longForms.put(key, longKey);
      }
    }
  }

  private void spread() {
    for (int start = 0; start < pieces.size(); ) {
      Span span = cover.at(start);
      if (span == null) {
        start = Math.max(start + 1, findMissed(start));
        continue;
      }
      Meaning meaning = meanings.get(pieces.key(start, span.end()));
      if (!span.certain() && !meaning.type.equals(span.type())) {
        cover.put(new Span(start, span.end(), meaning.type));
      }
      start = span.end();
    }
  }

  /** Labels the longest known name among the free pieces from here on, and gives its end, or 0. */
  private int findMissed(int start) {
    Span longest = null;
    long key = 0;
    boolean capitalised = false;
    for (int i = start; (i == start || pieces.continues(i)) && cover.at(i) == null; i++) {
      key = pieces.extend(key, i);
      if (!beginnings.contains(key) || i - start == Span.MAX_LENGTH) {
        break;
      }
      capitalised |= pieces.get(i).hasCapital;
      Meaning meaning = meanings.get(key);
      if (meaning != null
          && (capitalised || !meaning.capitalised)
          && !pieces.get(i).isPossessive()
          && !pieces.get(i).word.isStop()) {
        longest = new Span(start, i + 1, meaning.type);
      }
    }
    if (longest == null) {
      return 0;
    }
    cover.put(longest);
    return longest.end();
  }
}
