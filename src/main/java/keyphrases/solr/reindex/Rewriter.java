package keyphrases.solr.reindex;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import keyphrases.corpus.WordStatistics;
import keyphrases.solr.CoreKeyphrases;
import keyphrases.solr.KeyphraseFields;
import keyphrases.solr.NestedDocuments;
import keyphrases.solr.Stamp;
import keyphrases.solr.reindex.Tally.Outcome;
import keyphrases.util.WorkAhead;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOFunction;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.schema.IndexSchema;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes one document from the index, through extraction, to a writer, and counts the outcome.
 *
 * @param all whether to redo documents that are not stale
 * @param current the stamp that documents get
 */
record Rewriter(
    CoreKeyphrases plugin,
    IndexSchema schema,
    WordStatistics statistics,
    boolean all,
    Stamp current,
    Tally tally) {
  private static final Logger log = LoggerFactory.getLogger(MethodHandles.lookup().lookupClass());
  private static final int MAX_REASON_LENGTH = 500;

  /**
   * What extraction did to a block.
   *
   * @param failure why one of its documents got no phrases
   */
  private record Change(boolean isWorthWriting, Optional<String> failure) {}

  /**
   * Reads a document, and queues the rest of its way.
   *
   * @param writer as {@link BlockWriter#replace}
   * @param contested takes the id, with nothing counted, if another writer came between
   */
  void rewrite(
      BytesRef id,
      BlockReader reader,
      WorkAhead work,
      IOFunction<Block, Boolean> writer,
      Consumer<BytesRef> contested)
      throws IOException {
    Optional<Block> found;
    try {
      found = reader.read(id);
    } catch (Loss | RuntimeException e) {
      leave(id, e);
      return;
    }
    if (found.isEmpty()) {
      tally.add(Outcome.DELETED);
      return;
    }
    Block block = found.get();
    work.add(
        NestedDocuments.characters(block.root()),
        () -> extract(block),
        change -> {
          if (!write(block, change, writer)) {
            contested.accept(id);
          }
        });
  }

  private Change extract(Block block) {
    boolean changed = false;
    Optional<String> failure = Optional.empty();
    for (SolrInputDocument member : block.members()) {
      Staleness staleness = all ? Staleness.STALE : staleness(member);
      if (staleness != Staleness.FRESH) {
        Map<String, List<Object>> before = shownFields(member);
        Optional<String> own = plugin.fill(member, statistics);
        failure = failure.or(() -> own);
        changed |= staleness == Staleness.STALE || !before.equals(shownFields(member));
      }
    }
    return new Change(changed, failure);
  }

  private boolean write(Block block, Change change, IOFunction<Block, Boolean> writer)
      throws IOException {
    BytesRef id = block.id();
    boolean changed = change.isWorthWriting;
    try {
      if (changed && !writer.apply(block)) {
        return false;
      }
    } catch (SolrException e) {
      // Any other code speaks of the core, and would fail every document.
      if (e.code() != SolrException.ErrorCode.BAD_REQUEST.code) {
        throw e;
      }
      leave(id, e);
      return true;
    }
    if (changed && change.failure.isPresent()) {
      fail(id, "No phrases: " + change.failure.get());
    } else {
      tally.add(changed ? Outcome.REWRITTEN : Outcome.UNCHANGED);
    }
    return true;
  }

  private Staleness staleness(SolrInputDocument document) {
    boolean failed = document.containsKey(KeyphraseFields.ERROR);
    return Staleness.of(KeyphraseFields.stamp(document), failed, current);
  }

  /** The phrases and names. Scores and weights move with every change to the statistics. */
  private static Map<String, List<Object>> shownFields(SolrInputDocument document) {
    Map<String, List<Object>> shown = new HashMap<>();
    for (String field : document.getFieldNames()) {
      if (field.equals(KeyphraseFields.PHRASES)
          || field.startsWith(KeyphraseFields.ENTITIES_PREFIX)) {
        shown.put(field, List.copyOf(document.getFieldValues(field)));
      }
    }
    return shown;
  }

  private void leave(BytesRef id, Exception cause) {
    boolean explained = cause instanceof Loss || cause instanceof SolrException;
    fail(id, "Left as it was: " + (explained ? cause.getMessage() : cause));
  }

  void fail(BytesRef id, String reason) {
    String key = schema.printableUniqueKey(id);
    String brief = reason.substring(0, Math.min(reason.length(), MAX_REASON_LENGTH));
    log.warn("Reindexing failed for {}: {}", key, brief);
    tally.fail(key, brief);
  }
}
