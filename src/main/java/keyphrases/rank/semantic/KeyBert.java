package keyphrases.rank.semantic;

import static keyphrases.settings.EmbeddingSettings.EMBEDDING_LENGTH;
import static keyphrases.settings.EmbeddingSettings.SHORTLIST;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import keyphrases.analysis.Document;
import keyphrases.candidate.Candidates;
import keyphrases.embedding.Embedder;
import keyphrases.embedding.PhraseVectors;
import keyphrases.embedding.Vectors;
import keyphrases.rank.Evidence;
import keyphrases.rank.Ranked;
import keyphrases.rank.Ranker;
import keyphrases.rank.Similarity;
import keyphrases.rank.statistical.Salience;
import keyphrases.settings.Settings;

/**
 * KeyBERT (Grootendorst, 2020): a phrase scores the cosine between its vector and that of the
 * document's lead.
 *
 * <p>KeyBERT embeds every candidate. Here only a {@code shortlist} of the most prominent ones is
 * embedded, so that a book costs the model no more than an abstract, and a passing remark cannot
 * win by resembling the lead. The others follow below, in order of prominence.
 */
public final class KeyBert implements Ranker {
  /** The token at which a first occurrence halves a phrase's prominence. */
  private static final double HALF_WAY = 200;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Lead(float[] vector) {}

  private final Embedder embedder;
  private final PhraseVectors phrases;
  private final int leadLength;
  private final int shortlist;

  public KeyBert(Settings settings, Embedder embedder) {
    this.embedder = embedder;
    phrases = PhraseVectors.of(embedder, settings);
    leadLength = settings.get(EMBEDDING_LENGTH);
    shortlist = settings.get(SHORTLIST);
  }

  @Override
  public String digest() {
    return embedder.fingerprint();
  }

  @Override
  public float[] score(Evidence evidence) {
    Salience salience = new Salience(evidence);
    float[] scores = new float[evidence.candidates().size()];
    for (int c = 0; c < scores.length; c++) {
      scores[c] = prominence(evidence, salience, c);
    }
    int[] order = Ranked.best(scores, scores.length);
    float[] lead = lead(evidence);
    float lowest = 1;
    float threshold = 0;
    for (int rank = 0; rank < order.length; rank++) {
      int c = order[rank];
      if (rank < shortlist) {
        threshold = scores[c];
        scores[c] = Math.max(0, Vectors.dot(lead, vector(evidence, c)));
        lowest = Math.min(lowest, scores[c]);
      } else {
        scores[c] *= lowest / (threshold + 1);
      }
    }
    return scores;
  }

  /** High for an early, repeated phrase of rare, repeated words. */
  private static float prominence(Evidence evidence, Salience salience, int candidate) {
    Document document = evidence.document();
    Candidates candidates = evidence.candidates();
    double words = 0;
    for (int i = candidates.start(candidate); i < candidates.end(candidate); i++) {
      int type = document.type(i);
      words += type < 0 ? 0 : salience.idfOfType(type) * Math.sqrt(document.countOfType(type));
    }
    double lateness = 1 + candidates.firstPosition(candidate) / HALF_WAY;
    return (float) (words * Math.sqrt(candidates.count(candidate)) / lateness);
  }

  private float[] lead(Evidence evidence) {
    return evidence
        .once(Lead.class, () -> new Lead(embedder.embed(evidence.document(), leadLength)))
        .vector();
  }

  private float[] vector(Evidence evidence, int candidate) {
    Candidates candidates = evidence.candidates();
    return phrases.get(
        evidence.document().text(candidates.start(candidate), candidates.end(candidate)));
  }

  @Override
  public Similarity similarity(Evidence evidence) {
    Map<Integer, float[]> vectors = new HashMap<>();
    IntFunction<float[]> known =
        candidate -> vectors.computeIfAbsent(candidate, c -> vector(evidence, c));
    return (one, other) -> Vectors.dot(known.apply(one), known.apply(other));
  }

  @Override
  public Map<String, Float> explain(Evidence evidence, int candidate) {
    float[] lead = lead(evidence);
    Map<String, Float> parts = new LinkedHashMap<>();
    parts.put("similarity", Vectors.dot(lead, vector(evidence, candidate)));
    parts.put(
        "prominence",
        prominence(
            evidence, evidence.once(Salience.class, () -> new Salience(evidence)), candidate));
    return parts;
  }
}
