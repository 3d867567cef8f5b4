package keyphrases.corpus;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import keyphrases.corpus.WordStatistics.Frequency;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.IOUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class IndexStatisticsTest {
  private final Analyzer analyzer = new EnglishAnalyzer();
  private final IndexWriter writer;
  private final SearcherManager searchers;
  private final IndexStatistics statistics;

  IndexStatisticsTest() throws IOException {
    writer =
        new IndexWriter(
            new ByteBuffersDirectory(),
            new IndexWriterConfig(analyzer).setMergePolicy(NoMergePolicy.INSTANCE));
    searchers = new SearcherManager(writer, null);
    statistics = IndexStatistics.of(searchers, "text", analyzer);
  }

  @AfterEach
  void close() throws IOException {
    IOUtils.close(searchers, writer, analyzer);
  }

  private void addSegment(String... texts) throws IOException {
    for (String text : texts) {
      writer.addDocument(List.of(new TextField("text", text, Field.Store.NO)));
    }
    searchers.maybeRefreshBlocking();
  }

  private Frequency frequency(String word) {
    return statistics.lookUp(new String[] {word}).frequencies()[0];
  }

  @Test
  void wordsGoThroughTheFieldsAnalyzer() throws IOException {
    addSegment("ceremonies ceremony", "the climate");
    addSegment("climate change", "climate ceremony harbour");
    assertEquals(new Frequency(2 / 4f, 3 / 8f), frequency("ceremonies"));
    assertEquals(Frequency.UNSEEN, frequency("glacier"));
    assertEquals(Frequency.UNCOUNTED, frequency("the"), "no term");
    assertEquals(frequency("change"), frequency("climate-change"), "the rarer of two terms");
  }

  @Test
  void followsAGrowingIndex() throws IOException {
    assertEquals(0, statistics.lookUp(new String[0]).documents());
    addSegment("ferry");
    assertEquals(1, frequency("ferry").documentShare());
    addSegment("train", "train", "train");
    assertEquals(0.25f, frequency("ferry").documentShare());
  }

  @Test
  void followsAnIndexOfConstantSizeWhoseDocumentsAreReplaced() throws IOException {
    addSegment("ferry", "ferry");
    addSegment("harbour");
    assertEquals(2 / 3f, frequency("ferry").documentShare());
    writer.deleteDocuments(new Term("text", "ferri"));
    addSegment("train", "train");
    assertEquals(3, statistics.lookUp(new String[0]).documents());
    assertEquals(Frequency.UNSEEN, frequency("ferry"));
  }

  @Test
  void readingAllTermsGivesWhatSeekingGives() throws IOException {
    Random random = new Random(1);
    for (int segment = 0; segment < 3; segment++) {
      addSegment(
          IntStream.range(0, 50)
              .mapToObj(
                  i ->
                      random
                          .ints(30, 0, 400)
                          .mapToObj(n -> "w" + n)
                          .collect(Collectors.joining(" ")))
              .toArray(String[]::new));
    }
    String[] words = IntStream.range(0, 450).mapToObj(n -> "w" + n).toArray(String[]::new);
    Frequency[] sought = new Frequency[words.length];
    for (int i = 0; i < words.length; i++) {
      // A fresh instance has not yet spent enough on seeks to read all terms.
      sought[i] =
          IndexStatistics.of(searchers, "text", analyzer)
              .lookUp(new String[] {words[i]})
              .frequencies()[0];
    }
    assertArrayEquals(sought, statistics.lookUp(words).frequencies());
  }
}
