package keyphrases.embedding;

import keyphrases.analysis.Document;

/** Turns texts into vectors that are close when the texts mean alike. Thread-safe. */
public interface Embedder {
  /**
   * The vector of the text's first {@code maxTokens} tokens. It depends on nothing but the
   * arguments, and has length 1, or 0 if the embedder finds nothing in the text.
   */
  float[] embed(String text, int maxTokens);

  /** The vector of a document's lead, as it reads without markup. */
  default float[] embed(Document document, int maxTokens) {
    return embed(document.text(0, Math.min(document.size(), maxTokens)), maxTokens);
  }

  int dimensions();

  /** Changes when the vectors do. */
  String fingerprint();

  /** What to call this embedder in a message. */
  String description();
}
