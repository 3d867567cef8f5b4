package keyphrases.summary;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import keyphrases.extract.Keyphrase;
import org.apache.lucene.document.SortedNumericDocValuesField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SummandsTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 3, 10, 1536, 10_000})
  void comeBackInTheOrderOfThePhrases(int size) throws IOException {
    Random random = new Random(size);
    List<Keyphrase> phrases = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      float score = i == 1 ? 0 : (float) Math.exp(random.nextDouble(-20, 20));
      phrases.add(new Keyphrase("p" + (10_000 + i), score));
    }
    List<Keyphrase> shuffled = new ArrayList<>(phrases);
    Collections.shuffle(shuffled, random);

    try (IndexWriter writer =
        new IndexWriter(new ByteBuffersDirectory(), new IndexWriterConfig())) {
      writer.addDocument(
          Summands.encode(shuffled, List.of("Dr P10007")).stream()
              .map(value -> new SortedNumericDocValuesField("sums", value))
              .toList());
      try (DirectoryReader reader = DirectoryReader.open(writer)) {
        Summands summands = new Summands(reader.leaves().get(0).reader(), "sums");
        summands.advance(0, size);
        boolean fits = size <= 1536;
        for (int i = 0; i < size; i++) {
          int summand = summands.next();
          float score = fits ? phrases.get(i).score() : 0;
          assertEquals(score, Summands.score(summand), score / 4000);
          assertEquals(fits && i == 7, Summands.isEntity(summand));
        }
      }
    }
  }

  /** Indexes hold these numbers: a change needs a new version in the stamp. */
  @Test
  void keepTheirFormat() {
    List<Keyphrase> phrases = List.of(new Keyphrase("b", 1), new Keyphrase("a", Float.MAX_VALUE));

    assertEquals(List.of((0x30000L << 18) | 0x1FFFF), Summands.encode(phrases, List.of("B")));
  }
}
