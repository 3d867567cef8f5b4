package keyphrases.lucene.merge;

import java.io.IOException;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;
import org.apache.lucene.codecs.KnnVectorsReader;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.Fields;
import org.apache.lucene.index.FilterCodecReader;
import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.index.LeafMetaData;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.MergePolicy.OneMerge;
import org.apache.lucene.index.ParallelLeafReader;
import org.apache.lucene.index.SlowCodecReaderWrapper;
import org.apache.lucene.index.StoredFieldVisitor;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.index.TermVectors;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * A segment whose replaced fields come from a {@link SideSegment}, as a merge reads it. It owns
 * neither of the two, so it is never closed.
 */
final class CombinedReader extends FilterCodecReader {
  private final CodecReader segment;

  /**
   * Verifies the checksums of both, which a merge then does not do again.
   *
   * @param merge asked at each document and term whether it is aborted. By itself it asks only
   *     after each megabyte that it writes, which is too late for a disk that fills.
   */
  CombinedReader(CodecReader segment, Predicate<String> replaced, LeafReader side, OneMerge merge)
      throws IOException {
    super(
        SlowCodecReaderWrapper.wrap(
            new Joined(
                new Part(segment, replaced.negate(), segment.getMetaData()),
                new Part(side, replaced, segment.getMetaData()),
                merge)));
    this.segment = segment;
  }

  /** The codec's own reader lets the merge keep a vector graph instead of building it again. */
  @Override
  public KnnVectorsReader getVectorReader() {
    return segment.getVectorReader();
  }

  @Override
  public @Nullable CacheHelper getCoreCacheHelper() {
    return null;
  }

  @Override
  public @Nullable CacheHelper getReaderCacheHelper() {
    return null;
  }

  private abstract static class View extends FilterLeafReader {
    View(LeafReader in) {
      super(in);
    }

    @Override
    public @Nullable CacheHelper getCoreCacheHelper() {
      return null;
    }

    @Override
    public @Nullable CacheHelper getReaderCacheHelper() {
      return null;
    }
  }

  /** Some fields of a segment. A parallel reader asks a part only for the fields that it lists. */
  private static final class Part extends View {
    private final FieldInfos fields;
    private final LeafMetaData metaData;
    private final LastVectors vectors;

    Part(LeafReader in, Predicate<String> kept, LeafMetaData metaData) throws IOException {
      super(in);
      this.metaData = metaData;
      fields =
          new FieldInfos(
              StreamSupport.stream(in.getFieldInfos().spliterator(), false)
                  .filter(field -> kept.test(field.name))
                  .toArray(FieldInfo[]::new));
      vectors = new LastVectors(in.termVectors());
    }

    @Override
    public FieldInfos getFieldInfos() {
      return fields;
    }

    /** Both parts must tell of the same index sort and the same first version of Lucene. */
    @Override
    public LeafMetaData getMetaData() {
      return metaData;
    }

    @Override
    public TermVectors termVectors() {
      return vectors;
    }

    /** The reader for merges unpacks a block of documents once, and not once for each of them. */
    StoredFields inOrder() throws IOException {
      return in instanceof CodecReader codec
          ? codec.getFieldsReader().getMergeInstance()
          : in.storedFields();
    }
  }

  /** A parallel reader asks for all of a document's term vectors once for each field. */
  private static final class LastVectors extends TermVectors {
    private final TermVectors in;
    private int doc = -1;
    private @Nullable Fields vectors;

    LastVectors(TermVectors in) {
      this.in = in;
    }

    @Override
    public @Nullable Fields get(int wanted) throws IOException {
      if (wanted != doc) {
        vectors = in.get(wanted);
        doc = wanted;
      }
      return vectors;
    }
  }

  /**
   * A parallel reader numbers the fields anew, but passes on stored values by their old numbers.
   */
  private static final class Joined extends View {
    private final Part others;
    private final Part side;
    private final OneMerge merge;

    Joined(Part others, Part side, OneMerge merge) throws IOException {
      super(new ParallelLeafReader(false, others, side));
      this.others = others;
      this.side = side;
      this.merge = merge;
    }

    @Override
    public @Nullable Terms terms(String field) throws IOException {
      Terms terms = super.terms(field);
      return terms == null
          ? null
          : new FilterTerms(terms) {
            @Override
            public TermsEnum iterator() throws IOException {
              return new FilterTermsEnum(in.iterator()) {
                @Override
                public @Nullable BytesRef next() throws IOException {
                  merge.checkAborted();
                  return in.next();
                }
              };
            }
          };
    }

    @Override
    public StoredFields storedFields() throws IOException {
      StoredFields othersValues = others.inOrder();
      StoredFields sideValues = side.inOrder();
      return new StoredFields() {
        @Override
        public void document(int doc, StoredFieldVisitor visitor) throws IOException {
          merge.checkAborted();
          // Solr stores a large text last, so that a reader of other fields can stop before it.
          sideValues.document(doc, new Renumbering(visitor, side.fields, getFieldInfos()));
          othersValues.document(doc, new Renumbering(visitor, others.fields, getFieldInfos()));
        }
      };
    }
  }

  private static final class Renumbering extends StoredFieldVisitor {
    private final StoredFieldVisitor visitor;
    private final FieldInfos kept;
    private final FieldInfos joined;

    Renumbering(StoredFieldVisitor visitor, FieldInfos kept, FieldInfos joined) {
      this.visitor = visitor;
      this.kept = kept;
      this.joined = joined;
    }

    private FieldInfo renumbered(FieldInfo field) {
      return joined.fieldInfo(field.name);
    }

    @Override
    public Status needsField(FieldInfo field) throws IOException {
      return kept.fieldInfo(field.name) == null ? Status.NO : visitor.needsField(renumbered(field));
    }

    @Override
    public void binaryField(FieldInfo field, byte[] value) throws IOException {
      visitor.binaryField(renumbered(field), value);
    }

    @Override
    public void stringField(FieldInfo field, String value) throws IOException {
      visitor.stringField(renumbered(field), value);
    }

    @Override
    public void intField(FieldInfo field, int value) throws IOException {
      visitor.intField(renumbered(field), value);
    }

    @Override
    public void longField(FieldInfo field, long value) throws IOException {
      visitor.longField(renumbered(field), value);
    }

    @Override
    public void floatField(FieldInfo field, float value) throws IOException {
      visitor.floatField(renumbered(field), value);
    }

    @Override
    public void doubleField(FieldInfo field, double value) throws IOException {
      visitor.doubleField(renumbered(field), value);
    }
  }
}
