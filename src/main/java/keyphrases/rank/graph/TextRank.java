package keyphrases.rank.graph;

import static keyphrases.settings.GraphSettings.TOP_SHARE;

import java.util.Map;
import java.util.stream.IntStream;
import keyphrases.analysis.Document;
import keyphrases.candidate.Candidates;
import keyphrases.rank.Evidence;
import keyphrases.rank.Ranker;
import keyphrases.resource.Resources;
import keyphrases.settings.CandidateSettings.Kind;
import keyphrases.settings.Settings;

/**
 * TextRank (Mihalcea and Tarau, EMNLP 2004): a random walk over nouns and adjectives that are
 * linked where they stand together.
 *
 * <p>The paper keeps the top third of the words and merges adjacent ones into phrases, as {@code
 * topShare=0.33} does. By default all words are kept, links are weighted, and the phrases are the
 * noun phrases, each scored by the sum of its words. The window is 3 tokens, which does better on
 * news than the paper's 2.
 */
public final class TextRank implements Ranker {
  private static final int WINDOW = 3;

  private final WordGraph graph;
  private final double topShare;

  public TextRank(Settings settings, Resources resources) {
    graph = WordGraph.of(settings, resources, WINDOW);
    topShare = settings.get(TOP_SHARE);
  }

  @Override
  public Kind candidates() {
    return topShare < 1 ? Kind.NGRAMS : Kind.PHRASES;
  }

  @Override
  public String digest() {
    return graph.digest();
  }

  @Override
  public float[] score(Evidence evidence) {
    WordScores words = graph.walk(evidence.document());
    float[] scores = words.phrases(evidence.candidates());
    if (topShare < 1) {
      boolean[] keywords = keywordTokens(evidence.document(), words);
      for (int c = 0; c < scores.length; c++) {
        scores[c] = isRunOfKeywords(evidence, c, keywords) ? scores[c] : EXCLUDED;
      }
    }
    return scores;
  }

  @Override
  public Map<String, Float> explain(Evidence evidence, int candidate) {
    return WordScores.explain(evidence, candidate, () -> graph.walk(evidence.document()));
  }

  private boolean[] keywordTokens(Document document, WordScores words) {
    WordNodes nodes = words.nodes();
    int kept = (int) Math.ceil(topShare * nodes.size());
    boolean[] top = new boolean[nodes.size()];
    for (int node : Best.of(nodes.size(), each -> words.ofNode()[each], kept)) {
      top[node] = true;
    }
    boolean[] keywords = new boolean[document.size()];
    for (int i = 0; i < keywords.length; i++) {
      keywords[i] = nodes.of(i) >= 0 && top[nodes.of(i)];
    }
    return keywords;
  }

  /** Whether, somewhere, the candidate is all keywords with no further keyword beside it. */
  private static boolean isRunOfKeywords(Evidence evidence, int candidate, boolean[] keywords) {
    Document document = evidence.document();
    Candidates candidates = evidence.candidates();
    int last = candidates.firstOccurrence(candidate + 1);
    for (int o = candidates.firstOccurrence(candidate); o < last; o++) {
      int start = candidates.occurrenceStart(o);
      int end = candidates.occurrenceEnd(o);
      if (IntStream.range(start, end).allMatch(i -> keywords[i])
          && !(document.continues(start) && keywords[start - 1])
          && !(document.continues(end) && keywords[end])) {
        return true;
      }
    }
    return false;
  }
}
