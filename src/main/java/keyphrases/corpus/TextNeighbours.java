package keyphrases.corpus;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import keyphrases.analysis.Passage;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogByteSizeMergePolicy;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOUtils;

/**
 * Neighbours among texts that have no index. It keeps them in a temporary one on disk, so memory
 * stays bounded, and {@link #close} deletes it.
 */
public final class TextNeighbours implements Closeable {
  private static final String WORDS = "words";
  private static final Map<String, Passage.Role> TEXTS =
      Stream.of(Passage.Role.values()).collect(Collectors.toMap(Enum::name, Function.identity()));

  private final Path folder;
  private final Directory directory;
  private final FieldTerms terms = new FieldTerms(WORDS, new StandardAnalyzer());
  private final IndexWriter writer;
  private final List<Closeable> readers = new ArrayList<>();

  public TextNeighbours() throws IOException {
    this(Path.of(System.getProperty("java.io.tmpdir")));
  }

  /** Keeps its index in a new folder below {@code parent}. */
  public TextNeighbours(Path parent) throws IOException {
    folder = Files.createTempDirectory(parent, "keyphrases-neighbours");
    directory = FSDirectory.open(folder);
    // This policy keeps the texts in order, so that ties fall alike in every run.
    IndexWriterConfig config =
        new IndexWriterConfig(terms.analyzer())
            .setMergePolicy(new LogByteSizeMergePolicy())
            .setCommitOnClose(false);
    writer = new IndexWriter(directory, config);
  }

  public void add(List<Passage> text) throws IOException {
    List<Field> fields = new ArrayList<>();
    for (Passage passage : Passage.opening(text, Neighbours.MAX_LENGTH)) {
      fields.add(new TextField(WORDS, passage.text(), Field.Store.NO));
      fields.add(new StoredField(passage.role().name(), passage.text()));
    }
    writer.addDocument(fields);
  }

  /** Searches the texts that have been added so far, until this is closed. */
  public Neighbours open() throws IOException {
    DirectoryReader reader = DirectoryReader.open(writer);
    readers.add(reader);
    return new IndexNeighbours(ReaderSource.of(reader), terms, TEXTS, new MatchAllDocsQuery());
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(
        () -> IOUtils.close(readers),
        writer,
        directory,
        terms.analyzer(),
        () -> IOUtils.rm(folder));
  }
}
