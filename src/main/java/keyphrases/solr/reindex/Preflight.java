package keyphrases.solr.reindex;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import keyphrases.solr.CoreKeyphrases;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.core.SolrCore;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.RankField;
import org.apache.solr.search.SolrIndexSearcher;

/**
 * Finds what rewriting a shard could lose, before anything is written: from the schema and the
 * fields of all live documents, and by rebuilding a sample. The job rebuilds each document with the
 * same care, so what the sample misses is named and left alone.
 */
final class Preflight {
  private static final int SAMPLE = 2000;
  private static final int SAMPLE_OF_A_SEGMENT = 20;

  private final Map<String, String> objections = new TreeMap<>();
  private final FieldHolders holders = new FieldHolders();
  private final IndexSchema schema;
  private final IndexReader reader;
  private final BlockReader blocks;

  private Preflight(SolrIndexSearcher searcher, Set<String> vouchedFor) throws IOException {
    schema = searcher.getCore().getLatestSchema();
    reader = searcher.getRawReader();
    blocks = new BlockReader(searcher, vouchedFor, holders);
  }

  /**
   * The reasons against a rewrite, by field. Each continues a sentence that starts with its key.
   */
  static Map<String, String> objections(SolrCore core, Set<String> vouchedFor) throws IOException {
    if (core.getLatestSchema().getUniqueKeyField() == null) {
      return Map.of("<uniqueKey>", "is missing from the schema, so no document can be replaced");
    } else if (core.getUpdateHandler().getUpdateLog() == null) {
      return Map.of(
          "<updateLog>",
          "is missing from solrconfig.xml, so a concurrent edit could not be noticed");
    }
    Shard shard = new Shard(core);
    shard.refresh();
    return shard.read(searcher -> new Preflight(searcher, vouchedFor).run(CoreKeyphrases.of(core)));
  }

  /** Whether a job might write, as of the searcher that {@link #objections} opened. */
  static boolean isAnythingDue(SolrCore core, JobOptions options) throws IOException {
    CoreKeyphrases plugin = CoreKeyphrases.of(core);
    FieldHolders holders = new FieldHolders();
    return new Shard(core)
        .read(
            searcher -> {
              long corpusSize = holders.corpusSize(plugin, searcher);
              Bits due =
                  new Selection(options, plugin.stamp(corpusSize), false, holders).due(searcher);
              return IntStream.range(0, due.length()).anyMatch(due::get);
            });
  }

  private Map<String, String> run(CoreKeyphrases plugin) throws IOException {
    for (String source : plugin.sources().names()) {
      if (!FieldRules.isReadable(schema.getField(source))) {
        objections.put(source, "is what phrases are made from, and is not stored");
      }
    }
    for (FieldInfo field : FieldInfos.getMergedFieldInfos(reader)) {
      Optional<String> objection = blocks.rules().objection(field.name);
      if (objection.isPresent() && holders.count(reader, field.name) > 0) {
        objections.putIfAbsent(field.name, objection.get());
      }
    }
    String blockField = FieldRules.blockField(schema);
    if (!schema.getField(blockField).indexed()
        || holders.count(reader, blockField) < reader.numDocs()) {
      objections.putIfAbsent(
          blockField, "is not indexed for every document, so a new copy would not replace the old");
    }
    for (LeafReaderContext leaf : reader.leaves()) {
      for (BytesRef id : walk(leaf.reader(), blockField)) {
        try {
          blocks.read(id);
        } catch (Loss loss) {
          loss.reasons().forEach(objections::putIfAbsent);
        } catch (RuntimeException e) {
          // The schema rejects this document. The job will name it, and leave it as it is.
        }
      }
    }
    nameRankFields();
    return objections;
  }

  /** Looks at each id of a segment for anonymous children, and picks an even sample. */
  private List<BytesRef> walk(LeafReader segment, String blockField) throws IOException {
    Terms terms = segment.terms(blockField);
    List<BytesRef> sample = new ArrayList<>();
    if (terms == null) {
      return sample;
    }
    long share = SAMPLE_OF_A_SEGMENT + (long) SAMPLE * segment.maxDoc() / reader.maxDoc();
    long stride = Math.max(1, segment.numDocs() / share);
    Bits named = holders.of(segment, IndexSchema.NEST_PATH_FIELD_NAME);
    TermsEnum ids = terms.iterator();
    PostingsEnum members = null;
    long seen = 0;
    while (ids.next() != null) {
      members = ids.postings(members, PostingsEnum.NONE);
      int pathless = 0;
      while (members.nextDoc() != NO_MORE_DOCS) {
        if (FieldHolders.isLive(segment.getLiveDocs(), members.docID())
            && !named.get(members.docID())) {
          pathless++;
        }
      }
      if (pathless > 1) {
        objections.putIfAbsent(blockField, BlockReader.ANONYMOUS);
      } else if (pathless == 1 && seen++ % stride == 0) {
        sample.add(BytesRef.deepCopyOf(ids.term()));
      }
    }
    return sample;
  }

  /** All rank fields share one field of the index, in which their names are the terms. */
  private void nameRankFields() throws IOException {
    if (objections.remove(RankField.INTERNAL_RANK_FIELD_NAME) != null) {
      TermsEnum names = BlockReader.terms(reader, RankField.INTERNAL_RANK_FIELD_NAME);
      while (names.next() != null) {
        objections.put(names.term().utf8ToString(), "is a rank field, which cannot be read back");
      }
    }
  }
}
