package keyphrases.lucene.merge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyphrases.IndexDump;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.document.Field.Store;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.CheckIndex;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MergePolicy;
import org.apache.lucene.index.SegmentReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.SortField;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.store.NIOFSDirectory;
import org.apache.lucene.util.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FieldMergerTest {
  private static final Analyzer ANALYZER = new WhitespaceAnalyzer();
  private static final String OURS = "keyphrases";

  static IntStream seeds() {
    return IntStream.range(0, 40);
  }

  /** Twice, so that the second round replaces what the first has added. */
  @ParameterizedTest
  @MethodSource("seeds")
  void everyOtherFieldOfARandomSchemaStaysAsItWas(int seed) throws IOException {
    Random random = new Random(seed);
    RandomSchema schema = new RandomSchema(random);
    boolean sorted = random.nextInt(3) == 0;
    IndexWriterConfig config = new IndexWriterConfig(RandomSchema.ANALYZER);
    config.setMaxBufferedDocs(5 + random.nextInt(60)).setUseCompoundFile(random.nextBoolean());
    if (sorted) {
      config.setIndexSort(new Sort(new SortField(RandomSchema.RANK, SortField.Type.LONG)));
    }
    Directory directory = new ByteBuffersDirectory();
    try (IndexWriter writer = new IndexWriter(directory, config)) {
      for (int id = 0; id < 100; id += 2) {
        List<List<IndexableField>> pair = List.of(schema.document(id), schema.document(id + 1));
        if (!sorted && random.nextBoolean()) {
          writer.addDocuments(pair);
        } else {
          for (List<IndexableField> document : pair) {
            writer.addDocument(document);
          }
        }
      }
      for (String round : List.of("first", "second")) {
        for (int i = 0; i < 5; i++) {
          writer.deleteDocuments(id(random.nextInt(100)));
          writer.updateNumericDocValue(id(random.nextInt(100)), RandomSchema.VIEWS, i);
        }
        Map<String, String> before = dump(writer);
        tagAll(writer, round, RandomSchema.tag(seed));
        assertEquals(before, dump(writer));
        try (DirectoryReader reader = DirectoryReader.open(writer)) {
          IndexSearcher searcher = new IndexSearcher(reader);
          for (String id : before.keySet()) {
            int doc =
                searcher.search(new TermQuery(new Term(OURS, round + id)), 1).scoreDocs[0].doc;
            assertEquals(id, reader.storedFields().document(doc).get("id"));
            assertEquals(
                List.of(round + id), List.of(reader.storedFields().document(doc).getValues(OURS)));
          }
          assertEquals(before.size(), reader.getSumDocFreq(OURS));
        }
      }
    }
    try (CheckIndex check = new CheckIndex(directory)) {
      assertTrue(check.checkIndex().clean);
    }
  }

  private static Term id(int id) {
    return new Term("id", Integer.toString(id));
  }

  private static Map<String, String> dump(IndexWriter writer) throws IOException {
    try (DirectoryReader reader = DirectoryReader.open(writer)) {
      return IndexDump.of(reader);
    }
  }

  private static String nameOf(LeafReaderContext leaf) {
    return ((SegmentReader) leaf.reader()).getSegmentName();
  }

  /** Tags every segment, also those that an ordinary merge makes meanwhile. */
  private static void tagAll(
      IndexWriter writer, String round, Function<String, List<IndexableField>> tag)
      throws IOException {
    Set<String> done = new HashSet<>();
    try (FieldMerger merger = new FieldMerger(writer, UnaryOperator.identity())) {
      for (boolean more = true; more; ) {
        more = false;
        try (DirectoryReader reader = DirectoryReader.open(writer)) {
          for (LeafReaderContext leaf : reader.leaves()) {
            if (!done.contains(nameOf(leaf))) {
              more = true;
              try (SideSegment side = side(new ByteBuffersDirectory())) {
                for (int doc = 0; doc < leaf.reader().maxDoc(); doc++) {
                  side.add(tag.apply(round + leaf.reader().storedFields().document(doc).get("id")));
                }
                merger
                    .merge(replacement(leaf, side.finish()), leaf.reader().getMetaData(), () -> {})
                    .ifPresent(successor -> done.add(successor.segment()));
              }
            }
          }
        }
      }
    }
  }

  private static SideSegment side(Directory files) throws IOException {
    return new SideSegment(files, ANALYZER, IndexSearcher.getDefaultSimilarity());
  }

  private static Replacement replacement(LeafReaderContext leaf, LeafReader side) {
    return new Replacement(nameOf(leaf), OURS::equals, side, Map.of());
  }

  /** One segment of three documents, whose merges wait at a gate, and a side segment for it. */
  private static final class Fixture implements AutoCloseable {
    final CountDownLatch gate;
    final CountDownLatch atGate = new CountDownLatch(1);
    final IndexWriter writer;
    final MergePolicy owners;
    final DirectoryReader reader;
    final SideSegment side;
    final Replacement replacement;

    Fixture(Directory sideFiles, boolean gated, IndexableField... others) throws IOException {
      gate = new CountDownLatch(gated ? 1 : 0);
      Directory slow =
          new FilterDirectory(new ByteBuffersDirectory()) {
            @Override
            public IndexOutput createOutput(String name, IOContext context) throws IOException {
              if (context.mergeInfo != null) {
                atGate.countDown();
                pass(gate);
              }
              return super.createOutput(name, context);
            }
          };
      writer = new IndexWriter(slow, new IndexWriterConfig(ANALYZER));
      owners = writer.getConfig().getMergePolicy();
      side = side(sideFiles);
      for (int id = 0; id < 3; id++) {
        List<IndexableField> document = new ArrayList<>(List.of(others));
        document.add(new StringField("id", "" + id, Store.YES));
        document.add(new NumericDocValuesField("views", 0));
        writer.addDocument(document);
        side.add(List.of(new StringField(OURS, "tag", Store.YES)));
      }
      reader = DirectoryReader.open(writer);
      replacement = replacement(reader.leaves().get(0), side.finish());
    }

    Optional<Successor> merge(FieldMerger.Watch watch) throws IOException {
      try (FieldMerger merger = new FieldMerger(writer, UnaryOperator.identity())) {
        return merger.merge(replacement, reader.leaves().get(0).reader().getMetaData(), watch);
      }
    }

    int tagged() throws IOException {
      try (DirectoryReader now = DirectoryReader.open(writer)) {
        return new IndexSearcher(now).count(new TermQuery(new Term(OURS, "tag")));
      }
    }

    void assertUnharmed() throws IOException {
      assertNull(writer.getTragicException());
      assertSame(owners, writer.getConfig().getMergePolicy());
      assertEquals(0, tagged());
      assertEquals(
          List.of(),
          Stream.of(writer.getDirectory().listAll())
              .filter(file -> file.startsWith("_1"))
              .toList());
      writer.addDocument(List.of(new StringField("id", "later", Store.YES)));
      assertEquals(4, dump(writer).size());
    }

    @Override
    public void close() throws IOException {
      IOUtils.close(reader, side, writer);
    }
  }

  private static void pass(CountDownLatch gate) throws IOException {
    try {
      gate.await();
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
  }

  @Test
  void whatOthersWriteDuringTheMergeCarriesOver() throws IOException {
    try (Fixture index = new Fixture(new ByteBuffersDirectory(), true)) {
      index.merge(
          () -> {
            if (index.gate.getCount() > 0) {
              pass(index.atGate);
              index.writer.deleteDocuments(id(0));
              index.writer.updateNumericDocValue(id(1), "views", 7);
              index.writer.updateDocument(id(2), List.of(new StringField("id", "2", Store.YES)));
              index.writer.flush();
              index.gate.countDown();
            }
          });

      Map<String, String> after = dump(index.writer);
      assertEquals(Set.of("1", "2"), after.keySet());
      assertTrue(after.get("1").contains("views docValues=[7]"), after.get("1"));
      assertEquals(1, index.tagged());
    }
  }

  @Test
  void aDamagedSideSegmentAbortsTheMerge(@TempDir Path folder) throws IOException {
    try (Fixture index = new Fixture(new NIOFSDirectory(folder), false)) {
      FieldMerger.Watch none = () -> {};
      Replacement sound = index.replacement;
      // Damage strikes as late as it can: after the writer has checked the fields.
      LeafReader late =
          new FilterLeafReader(sound.side()) {
            private boolean checked;

            @Override
            public void checkIntegrity() throws IOException {
              if (checked) {
                flipAByte(folder, ".fdt");
              }
              checked = true;
              super.checkIntegrity();
            }

            @Override
            public CacheHelper getCoreCacheHelper() {
              return null;
            }

            @Override
            public CacheHelper getReaderCacheHelper() {
              return null;
            }
          };
      LeafReaderContext leaf = index.reader.leaves().get(0);
      try (FieldMerger merger = new FieldMerger(index.writer, UnaryOperator.identity())) {
        IOException failure =
            assertThrows(
                IOException.class,
                () -> merger.merge(replacement(leaf, late), leaf.reader().getMetaData(), none));
        assertTrue(
            failure.getMessage().matches("Left _0 as it was.*checksum.*"), failure.toString());
      }
      index.assertUnharmed();
    }
  }

  private static void flipAByte(Path folder, String extension) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      Path file = files.filter(path -> path.toString().endsWith(extension)).findAny().orElseThrow();
      byte[] bytes = Files.readAllBytes(file);
      bytes[bytes.length - 20] ^= 1;
      Files.write(file, bytes);
    }
  }

  @Test
  void aFieldThatIsIndexedInAnotherWayIsRefusedBeforeTheMerge() throws IOException {
    try (Fixture index =
        new Fixture(new ByteBuffersDirectory(), false, new TextField(OURS, "prose", Store.NO))) {
      assertThrows(IllegalArgumentException.class, () -> index.merge(() -> {}));
      index.assertUnharmed();
    }
  }

  @Test
  void aWatchThatThrowsAbortsTheMerge() throws IOException {
    try (Fixture index = new Fixture(new ByteBuffersDirectory(), true)) {
      FieldMerger.Watch diskFills =
          () -> {
            CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS)
                .execute(index.gate::countDown);
            throw new IOException("The disk is filling");
          };
      assertEquals(
          "The disk is filling",
          assertThrows(IOException.class, () -> index.merge(diskFills)).getMessage());
      index.assertUnharmed();
    }
  }

  @Test
  void aSegmentThatHasGoneIsNotMerged() throws IOException {
    try (Fixture index = new Fixture(new ByteBuffersDirectory(), false)) {
      index.writer.addDocument(List.of(new StringField("id", "3", Store.YES)));
      index.writer.forceMerge(1);

      assertFalse(index.merge(() -> {}).isPresent());
      assertEquals(0, index.tagged());
    }
  }
}
