package keyphrases.solr.reindex.sweep;

import java.util.Optional;
import keyphrases.solr.core.OwnValues;
import keyphrases.solr.reindex.sweep.Tally.Outcome;

/**
 * What is to become of one document.
 *
 * @param values empty if they stay as they are
 * @param worthAMerge false if they are to be written only where another document needs a merge
 * @param partial whether they come from only a part of its text
 */
public record Change(
    IndexedDocument document,
    Outcome outcome,
    Optional<OwnValues> values,
    boolean worthAMerge,
    boolean partial,
    Optional<String> failure) {
  /** Counts as rewritten if the values differ from the document's. */
  public static Change to(OwnValues values, IndexedDocument document) {
    boolean differ = !values.equals(document.values());
    return new Change(
        document,
        differ ? Outcome.REWRITTEN : Outcome.UNCHANGED,
        differ ? Optional.of(values) : Optional.empty(),
        differ,
        false,
        Optional.empty());
  }

  public static Change none(IndexedDocument document) {
    return to(document.values(), document);
  }

  /** These values show a searcher nothing new. */
  public Change minor() {
    return new Change(document, Outcome.UNCHANGED, values, false, partial, failure);
  }

  public Change kept() {
    return new Change(document, Outcome.KEPT, values, worthAMerge, partial, failure);
  }

  public Change fromAPart() {
    return new Change(document, outcome, values, worthAMerge, true, failure);
  }

  public Change failed(String reason) {
    return new Change(document, Outcome.FAILED, values, worthAMerge, false, Optional.of(reason));
  }
}
