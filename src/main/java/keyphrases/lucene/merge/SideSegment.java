package keyphrases.lucene.merge;

import java.io.Closeable;
import java.io.IOException;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The new fields of one segment, as a segment of their own: one document for each of its documents,
 * the deleted ones too, in the same order. Not thread-safe.
 */
public final class SideSegment implements Closeable {
  private static final int BUFFER_MB = 8;

  private final Directory files;
  private final IndexWriter writer;
  private @Nullable DirectoryReader reader;
  private int size;

  /** The caller closes the directory. */
  public SideSegment(Directory files, Analyzer analyzer, Similarity similarity) throws IOException {
    this.files = files;
    // This policy joins only neighbours, and so keeps the order.
    LogDocMergePolicy inOrder = new LogDocMergePolicy();
    inOrder.setMergeFactor(30);
    inOrder.setNoCFSRatio(0);
    IndexWriterConfig config =
        new IndexWriterConfig(analyzer)
            .setOpenMode(IndexWriterConfig.OpenMode.CREATE)
            .setSimilarity(similarity)
            .setMergePolicy(inOrder)
            .setMergeScheduler(new SerialMergeScheduler())
            .setRAMBufferSizeMB(BUFFER_MB)
            .setUseCompoundFile(false)
            .setCommitOnClose(false);
    writer = new IndexWriter(files, config);
  }

  /** Adds the fields of the next document. */
  public void add(Iterable<IndexableField> fields) throws IOException {
    writer.addDocument(fields);
    size++;
  }

  public int size() {
    return size;
  }

  /** Ends the segment and opens it, until this is closed. */
  public LeafReader finish() throws IOException {
    writer.forceMerge(1);
    reader = DirectoryReader.open(writer);
    if (reader.leaves().size() != 1 || reader.maxDoc() != size || reader.hasDeletions()) {
      throw new CorruptIndexException("Expected " + size + " documents in order", files.toString());
    }
    return reader.leaves().get(0).reader();
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(reader, writer);
  }
}
