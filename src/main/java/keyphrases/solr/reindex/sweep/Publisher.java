package keyphrases.solr.reindex.sweep;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import keyphrases.lucene.merge.FieldMerger;
import keyphrases.lucene.merge.Replacement;
import keyphrases.lucene.merge.SideSegment;
import keyphrases.lucene.merge.Successor;
import keyphrases.solr.core.CoreKeyphrases;
import keyphrases.solr.core.OwnValues;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.LeafMetaData;
import org.apache.lucene.store.Directory;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.SolrInputField;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;

/**
 * Brings one segment's {@link ChangeFile} after another into the index. For one thread at a time.
 */
final class Publisher {
  /** Until a commit, the old segments take disk space beside the new, and a crash undoes all. */
  private static final long BYTES_PER_COMMIT = 256_000_000;

  private static final Duration BETWEEN_COMMITS = Duration.ofMinutes(1);

  private final Shard shard;
  private final CoreKeyphrases plugin;
  private final FieldMerger merger;
  private final Scratch scratch;
  private final FieldHolders holders;
  private long uncommittedBytes;
  private long lastCommitNanos = System.nanoTime();

  Publisher(Shard shard, FieldMerger merger, Scratch scratch, FieldHolders holders) {
    this.shard = shard;
    this.merger = merger;
    this.scratch = scratch;
    this.holders = holders;
    plugin = CoreKeyphrases.of(shard.core());
  }

  /** Empty if the segment has gone meanwhile, and the changes with it. */
  Optional<Successor> publish(Work work, ChangeFile changes, Map<String, String> diagnostics)
      throws IOException {
    if (!scratch.hasRoomFor(work.diskBytes()) && uncommittedBytes > 0) {
      commit();
    }
    scratch.requireRoomFor(work.diskBytes());
    Optional<Successor> successor = merge(work, changes, diagnostics);
    uncommittedBytes += work.bytes();
    if (uncommittedBytes >= BYTES_PER_COMMIT
        || System.nanoTime() - lastCommitNanos >= BETWEEN_COMMITS.toNanos()) {
      commit();
    }
    return successor;
  }

  private void commit() throws IOException {
    shard.commit();
    uncommittedBytes = 0;
    lastCommitNanos = System.nanoTime();
  }

  private Optional<Successor> merge(Work work, ChangeFile changes, Map<String, String> diagnostics)
      throws IOException {
    IndexSchema schema = shard.core().getLatestSchema();
    try (Directory files = scratch.newFolder();
        SideSegment side =
            new SideSegment(files, schema.getIndexAnalyzer(), schema.getSimilarity())) {
      Optional<LeafMetaData> metaData;
      do {
        metaData =
            shard.read(
                searcher -> {
                  Optional<Segment> segment = Segment.named(work.segment(), searcher);
                  if (segment.isPresent()) {
                    fill(side, segment.get(), changes);
                  }
                  return segment.map(found -> found.reader().getMetaData());
                });
      } while (metaData.isPresent() && side.size() < work.due().length());
      if (metaData.isEmpty()) {
        return Optional.empty();
      }
      Replacement replacement =
          new Replacement(work.segment(), plugin.fields()::owns, side.finish(), diagnostics);
      return merger.merge(replacement, metaData.get(), scratch::requireReserve);
    }
  }

  /** Goes on for one step. A document without a change gets the values that it has. */
  private void fill(SideSegment side, Segment segment, ChangeFile changes) throws IOException {
    DocumentReader reader = new DocumentReader(segment, plugin, holders, true);
    long started = System.nanoTime();
    while (side.size() < segment.reader().maxDoc()
        && System.nanoTime() - started < Steps.LENGTH.toNanos()) {
      int doc = side.size();
      Optional<OwnValues> changed = changes.of(doc);
      if (segment.isLive(doc)) {
        SolrInputDocument document = reader.ownersEntities(doc);
        plugin
            .fields()
            .write(changed.isPresent() ? changed.get() : reader.ownValues(doc), document);
        document.keySet().removeIf(field -> !plugin.fields().owns(field));
        side.add(fieldsOf(document));
      } else {
        side.add(List.of());
      }
    }
  }

  private List<IndexableField> fieldsOf(SolrInputDocument document) {
    List<IndexableField> fields = new ArrayList<>();
    for (SolrInputField given : document) {
      SchemaField field = shard.core().getLatestSchema().getField(given.getName());
      for (Object value : given) {
        field.createFields(value).stream().filter(Objects::nonNull).forEach(fields::add);
      }
    }
    return fields;
  }
}
