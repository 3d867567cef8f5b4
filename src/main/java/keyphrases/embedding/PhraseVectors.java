package keyphrases.embedding;

import static keyphrases.settings.EmbeddingSettings.VECTOR_CACHE;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import keyphrases.resource.Resources;
import keyphrases.settings.Settings;

/** The vectors of words and phrases, with a bounded cache of those used most. Thread-safe. */
public final class PhraseVectors {
  private static final int MAX_TOKENS = 64;

  private final Embedder embedder;
  private final Cache<String, float[]> cache;

  PhraseVectors(Embedder embedder, int capacity) {
    this.embedder = embedder;
    cache = Caffeine.newBuilder().maximumSize(capacity).executor(Runnable::run).build();
  }

  /** All who use one embedder share one cache. */
  public static PhraseVectors of(Embedder embedder, Settings settings) {
    int capacity = settings.get(VECTOR_CACHE);
    return Resources.shared(
        PhraseVectors.class,
        embedder.fingerprint() + ' ' + capacity,
        () -> new PhraseVectors(embedder, capacity));
  }

  /** That of the embedder. */
  public String fingerprint() {
    return embedder.fingerprint();
  }

  /** As {@link Embedder#embed}. The caller must not change it. */
  public float[] get(String phrase) {
    // Not the cache's own loading, which would make other phrases wait for the model.
    float[] vector = cache.getIfPresent(phrase);
    if (vector == null) {
      vector = embedder.embed(phrase, MAX_TOKENS);
      cache.put(phrase, vector);
    }
    return vector;
  }

  /** The cosine, or 0 if either phrase has no vector. */
  public float similarity(String one, String other) {
    return Vectors.dot(get(one), get(other));
  }
}
