package keyphrases.solr.reindex;

import java.util.Optional;
import keyphrases.solr.core.Stamp;

/** Why a document's phrases are due, by their stamp. */
enum Staleness {
  FRESH,
  /** Made with other blocked phrases or synonyms, which may not have touched them. */
  OTHER_LISTS,
  STALE;

  /** Phrases are judged again once the shard has more than this many times the documents. */
  private static final int GROWTH = 2;

  /**
   * @param corpusSize the documents that it would be judged against now
   */
  static Staleness of(Optional<Stamp> found, Stamp recipe, long corpusSize) {
    if (found.isEmpty()) {
      return STALE;
    }
    Stamp stamp = found.get();
    // More documents would not mend a failure.
    boolean outgrown =
        stamp.basis() != Stamp.Basis.FAILED && stamp.corpusSize() * GROWTH < corpusSize;
    if (outgrown
        || stamp.basis() == Stamp.Basis.UNKNOWN
        || !stamp.settings().equals(recipe.settings())) {
      return STALE;
    }
    return stamp.sameRecipe(recipe) ? FRESH : OTHER_LISTS;
  }
}
