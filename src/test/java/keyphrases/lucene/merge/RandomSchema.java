package keyphrases.lucene.merge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.core.WhitespaceTokenizer;
import org.apache.lucene.analysis.payloads.DelimitedPayloadTokenFilter;
import org.apache.lucene.analysis.payloads.IdentityEncoder;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.DoublePoint;
import org.apache.lucene.document.FeatureField;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.Field.Store;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.KnnFloatVectorField;
import org.apache.lucene.document.LongField;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.SortedDocValuesField;
import org.apache.lucene.document.SortedSetDocValuesField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.util.BytesRef;

/** Some fields of random kinds, of which each document has some, in any order. */
final class RandomSchema {
  static final String RANK = "rank";
  static final String VIEWS = "views";

  static final Analyzer ANALYZER =
      new Analyzer() {
        @Override
        protected TokenStreamComponents createComponents(String field) {
          Tokenizer words = new WhitespaceTokenizer();
          return new TokenStreamComponents(
              words, new DelimitedPayloadTokenFilter(words, '|', new IdentityEncoder()));
        }
      };

  private final Random random;
  private final List<Supplier<IndexableField>> fields = new ArrayList<>();

  RandomSchema(Random random) {
    this.random = random;
    for (int i = 3 + random.nextInt(20); i > 0; i--) {
      fields.add(field((char) ('a' + random.nextInt(26)) + "" + i));
    }
  }

  private Supplier<IndexableField> field(String name) {
    FieldType type = textType(random);
    return switch (random.nextInt(16)) {
      case 0 -> () -> new StoredField(name, random.nextInt());
      case 1 -> () -> new StoredField(name, random.nextFloat());
      case 2 -> () -> new StoredField(name, random.nextDouble());
      case 3 -> () -> new StoredField(name, new BytesRef(text()));
      case 4 -> () -> new LongField(name, random.nextLong(), type.stored() ? Store.YES : Store.NO);
      case 5 -> () -> new DoublePoint(name, random.nextDouble(), random.nextDouble());
      case 6 -> () -> new BinaryDocValuesField(name, new BytesRef(text()));
      case 7 -> () -> new SortedDocValuesField(name, new BytesRef(text()));
      case 8 -> () -> new SortedSetDocValuesField(name, new BytesRef(text()));
      case 9 -> () -> new KnnFloatVectorField(name, new float[] {random.nextFloat(), 1});
      case 10 -> () -> new FeatureField(name, "pagerank", 1 + random.nextFloat());
      default -> () -> new Field(name, text(), type);
    };
  }

  private static FieldType textType(Random random) {
    FieldType type = new FieldType();
    type.setIndexOptions(
        List.copyOf(EnumSet.complementOf(EnumSet.of(IndexOptions.NONE))).get(random.nextInt(4)));
    type.setStored(random.nextBoolean());
    type.setOmitNorms(random.nextBoolean());
    type.setStoreTermVectors(random.nextBoolean());
    type.setStoreTermVectorPositions(type.storeTermVectors() && random.nextBoolean());
    type.setStoreTermVectorOffsets(type.storeTermVectors() && random.nextBoolean());
    type.setStoreTermVectorPayloads(type.storeTermVectorPositions() && random.nextBoolean());
    return type;
  }

  private String text() {
    return random
        .ints(random.nextInt(8), 0, 30)
        .mapToObj(word -> "wört" + word + (word % 5 == 0 ? "|" + random.nextInt(9) : ""))
        .collect(Collectors.joining(" "));
  }

  List<IndexableField> document(int id) {
    List<IndexableField> document = new ArrayList<>();
    document.add(new StringField("id", Integer.toString(id), Store.YES));
    document.add(new NumericDocValuesField(RANK, random.nextInt(20)));
    document.add(new NumericDocValuesField(VIEWS, -1));
    fields.stream()
        .filter(field -> random.nextInt(4) > 0)
        .map(Supplier::get)
        .forEach(document::add);
    Collections.shuffle(document, random);
    return document;
  }

  /** Makes the field that a merge adds, which is stored and otherwise of a random kind too. */
  static Function<String, List<IndexableField>> tag(int seed) {
    FieldType type = textType(new Random(~seed * 31L));
    type.setStored(true);
    return value ->
        List.of(
            new Field("keyphrases", value, type),
            new SortedSetDocValuesField("keyphrases", new BytesRef(value)));
  }
}
