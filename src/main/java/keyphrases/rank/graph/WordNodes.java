package keyphrases.rank.graph;

import static keyphrases.settings.GraphSettings.NODE_TAGS;
import static keyphrases.settings.GraphSettings.NUMBER_NODES;
import static keyphrases.settings.GraphSettings.STEM_NODES;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Arrays;
import java.util.Locale;
import keyphrases.analysis.Document;
import keyphrases.analysis.Word;
import keyphrases.analysis.tagger.Tag;
import keyphrases.candidate.Candidates;
import keyphrases.settings.Settings;

/** Which node of a word graph each token of one document is. */
final class WordNodes {
  /** The {@link Tag#setOf} of the tokens that become nodes, and which of them share one. */
  record Rule(int tags, boolean stemmed) {
    static Rule of(Settings settings) {
      int tags = 0;
      for (String name : settings.get(NODE_TAGS)) {
        Tag tag = Tag.parse(name.toUpperCase(Locale.ROOT));
        if (tag == null) {
          throw NODE_TAGS.reject(name, "it is not a tag");
        }
        tags |= Tag.setOf(tag);
      }
      if (settings.get(NUMBER_NODES)) {
        tags |= Tag.setOf(Tag.NUM);
      }
      return new Rule(tags, settings.get(STEM_NODES));
    }
  }

  private final Document document;
  private final Rule rule;
  private final LongIntHashMap byKey;

  private final int[] ofToken;
  private final int size;

  WordNodes(Document document, Rule rule) {
    this(document, rule, new LongIntHashMap(document.types()));
  }

  private WordNodes(Document document, Rule rule, LongIntHashMap byKey) {
    this.document = document;
    this.rule = rule;
    this.byKey = byKey;
    ofToken = new int[document.size()];
    Arrays.fill(ofToken, -1);
    for (int i = 0; i < ofToken.length; i++) {
      if (document.count(i, rule.tags) != 0 && document.type(i) >= 0) {
        Word word = document.word(i);
        long key = rule.stemmed ? word.stemKey() : word.lowerCaseKey();
        int slot = byKey.indexOf(key);
        if (byKey.indexExists(slot)) {
          ofToken[i] = byKey.indexGet(slot);
        } else {
          ofToken[i] = byKey.size();
          byKey.indexInsert(slot, key, ofToken[i]);
        }
      }
    }
    size = byKey.size();
  }

  /** The nodes of another document in the same graph: a new word gets the next free number. */
  WordNodes alongside(Document other) {
    return new WordNodes(other, rule, byKey);
  }

  int size() {
    return size;
  }

  /** A token's node, numbered from 0 in order of first use, or -1. */
  int of(int token) {
    return ofToken[token];
  }

  /** Which nodes stand fewer than {@code window} tokens apart. */
  Windows windows(int window) {
    return new Windows(ofToken, size, window);
  }

  /** Each node's first word here, in lower case; empty for a node of another document. */
  String[] words() {
    String[] words = new String[size];
    Arrays.fill(words, "");
    for (int token = ofToken.length - 1; token >= 0; token--) {
      if (ofToken[token] >= 0) {
        words[ofToken[token]] = document.word(token).lowerCase();
      }
    }
    return words;
  }

  /** How many tokens each node has. */
  int[] counts() {
    int[] counts = new int[size];
    for (int node : ofToken) {
      if (node >= 0) {
        counts[node]++;
      }
    }
    return counts;
  }

  /** The sum of the scores of a candidate's nodes. */
  float sum(double[] scores, Candidates candidates, int candidate) {
    double sum = 0;
    for (int i = candidates.start(candidate); i < candidates.end(candidate); i++) {
      sum += ofToken[i] < 0 ? 0 : scores[ofToken[i]];
    }
    return (float) sum;
  }
}
