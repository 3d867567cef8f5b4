package keyphrases.rank.learned;

import keyphrases.analysis.Document;
import keyphrases.analysis.tagger.Tag;
import keyphrases.rank.graph.Links;

/** A link between two types for each time that they stand side by side as nouns or adjectives. */
final class AdjacentWords implements Links {
  private final Document document;

  /** The second token of each link. */
  private final int[] tokens;

  private final int size;

  AdjacentWords(Document document) {
    this.document = document;
    tokens = new int[document.size()];
    int count = 0;
    int linked = 0;
    for (int i = 0; i < tokens.length; i++) {
      int node = document.count(i, Tag.NOUNS_AND_ADJECTIVES) & (~document.type(i) >>> 31);
      tokens[count] = i;
      count += node & linked;
      linked = node;
    }
    size = count;
  }

  @Override
  public int nodes() {
    return document.types();
  }

  @Override
  public void spread(double[] from, double[] to) {
    for (int link = 0; link < size; link++) {
      int a = document.type(tokens[link] - 1);
      int b = document.type(tokens[link]);
      if (a != b) {
        to[a] += from[b];
        to[b] += from[a];
      }
    }
  }
}
