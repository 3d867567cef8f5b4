package keyphrases.corpus;

import static keyphrases.rank.Rankings.SEQUELS;
import static keyphrases.rank.Rankings.STORY;
import static keyphrases.rank.Rankings.scores;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import keyphrases.analysis.Passage;
import keyphrases.lucene.KeyphraseFilter;
import keyphrases.lucene.TextAnalyzer;
import keyphrases.rank.Rankings;
import keyphrases.settings.SettingException;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class IndexNeighboursTest {
  private static final Analyzer ANALYZER = new EnglishAnalyzer();
  private static DirectoryReader reader;

  @BeforeAll
  static void index() throws IOException {
    try (IndexWriter writer =
        new IndexWriter(new ByteBuffersDirectory(), new IndexWriterConfig(ANALYZER))) {
      for (String text :
          List.of(
              STORY, SEQUELS.get(0), SEQUELS.get(1), "A deleted ferry", "bank ".repeat(30_000))) {
        writer.addDocument(
            List.of(
                new TextField("text", text, Field.Store.YES),
                new TextField("unstored", text, Field.Store.NO)));
      }
      writer.deleteDocuments(new Term("text", "delet"));
      reader = DirectoryReader.open(writer);
    }
  }

  @AfterAll
  static void close() throws IOException {
    reader.close();
  }

  private static List<String> textsAbout(String word, Neighbours neighbours) {
    return neighbours.about(Map.of(word, 1f), 10).stream().map(text -> text.get(0).text()).toList();
  }

  @Test
  void liveDocumentsAreFoundThroughTheAnalyzer() {
    Neighbours all = IndexStatistics.of(reader, "text", ANALYZER).neighbours();
    assertEquals(List.of(SEQUELS.get(0), SEQUELS.get(1), STORY), textsAbout("ferries", all));
    assertEquals(List.of(), textsAbout("the", all));
    assertEquals(Neighbours.MAX_LENGTH, textsAbout("bank", all).get(0).length());
  }

  @Test
  void onlyAllowedDocumentsAreRead() {
    Neighbours some =
        new IndexNeighbours(
            ReaderSource.of(reader),
            new FieldTerms("unstored", ANALYZER),
            Map.of("text", Passage.Role.BODY),
            new TermQuery(new Term("text", "storm")));
    assertEquals(List.of(SEQUELS.get(1)), textsAbout("ferry", some));
  }

  @Test
  void aFieldThatIsNotStoredIsNamed() {
    WordStatistics statistics = IndexStatistics.of(reader, "unstored", ANALYZER);
    String message =
        assertThrows(SettingException.class, () -> scores("expandrank", STORY, statistics))
            .getMessage();
    assertTrue(message.contains("does not store unstored"), message);
  }

  @Test
  void theTokenFilterReadsNeighbours() throws IOException {
    assertEquals(List.of("museum"), filtered("singlerank"));
    assertEquals(List.of("ferry"), filtered("collabrank"));
  }

  private static List<String> filtered(String algorithm) throws IOException {
    List<String> phrases = new ArrayList<>();
    try (Analyzer tagging = new TextAnalyzer();
        TokenStream stream =
            new KeyphraseFilter(
                tagging.tokenStream("text", STORY),
                Rankings.extractor(algorithm + " count=1"),
                IndexStatistics.of(reader, "text", ANALYZER))) {
      stream.reset();
      while (stream.incrementToken()) {
        phrases.add(stream.getAttribute(CharTermAttribute.class).toString());
      }
      stream.end();
    }
    return phrases;
  }
}
