package keyphrases.solr.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static keyphrases.schema.FieldRole.ENTITIES;
import static keyphrases.schema.FieldRole.ERROR;
import static keyphrases.schema.FieldRole.PHRASES;
import static keyphrases.schema.FieldRole.SCORES;
import static keyphrases.schema.FieldRole.SEED;
import static keyphrases.schema.FieldRole.STAMP;
import static keyphrases.schema.FieldRole.SUMMANDS;
import static keyphrases.schema.FieldRole.TEXTRANK;
import static keyphrases.schema.FieldRole.WEIGHTS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyphrases.entity.Entity;
import keyphrases.extract.Extraction;
import keyphrases.extract.Keyphrase;
import keyphrases.lucene.WeightedWords;
import keyphrases.schema.FieldGlob;
import keyphrases.schema.FieldLayout;
import keyphrases.schema.FieldRole;
import keyphrases.summary.Summands;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.util.UnicodeUtil;
import org.apache.solr.common.SolrDocumentBase;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;

/** How an extraction is kept in the fields that one schema has for it. Immutable. */
public final class KeyphraseFields {
  private static final String ENTITIES_PREFIX = "entities_";

  private final FieldLayout layout;
  private final Set<String> names;
  private final Optional<FieldGlob> entities;

  KeyphraseFields(FieldLayout layout) {
    this.layout = layout;
    names =
        Stream.of(FieldRole.values())
            .flatMap(role -> layout.name(role).stream())
            .collect(Collectors.toUnmodifiableSet());
    entities = layout.name(ENTITIES).map(FieldGlob::new);
  }

  public boolean has(FieldRole role) {
    return layout.name(role).isPresent();
  }

  /** The field for a role. If the schema has none, the empty name, which no document has. */
  public String name(FieldRole role) {
    return layout.name(role).orElse("");
  }

  /** Refuses a request for what the schema has no room for. */
  public void require(FieldRole role, String feature) {
    if (!has(role) || !layout.hasEssentials()) {
      throw new SolrException(
          SolrException.ErrorCode.BAD_REQUEST,
          feature + " is not available. " + layout.shortfall().orElseThrow());
    }
  }

  /** Whether a client's values in this field are replaced by the plugin's. */
  public boolean owns(String field) {
    return names.contains(field) || isEntities(field);
  }

  private boolean isEntities(String field) {
    return entities.isPresent() && entities.get().matches(field);
  }

  OwnValues valuesOf(Extraction extraction, Stamp stamp) {
    List<Keyphrase> keyphrases = extraction.keyphrases();
    keyphrases.forEach(keyphrase -> checkIndexable(keyphrase.phrase()));
    Map<String, List<String>> values = new HashMap<>();
    values.put(name(PHRASES), keyphrases.stream().map(Keyphrase::phrase).toList());
    values.put(name(SCORES), keyphrases.stream().map(one -> Float.toString(one.score())).toList());
    values.put(name(STAMP), List.of(stamp.toString()));
    if (has(TEXTRANK)) {
      values.put(
          name(TEXTRANK),
          IntStream.range(0, keyphrases.size())
              .mapToObj(i -> Float.toString(extraction.textRankScore(i)))
              .toList());
    }
    if (has(WEIGHTS) && !keyphrases.isEmpty()) {
      values.put(name(WEIGHTS), List.of(WeightedWords.of(extraction).toString()));
    }
    entities.ifPresent(
        glob ->
            Entity.namesByType(extraction.entities())
                .forEach((type, found) -> values.put(glob.filled(type), List.copyOf(found))));
    return OwnValues.of(values);
  }

  /** Lucene would refuse the whole document over one immense term, such as a pinned essay. */
  private static void checkIndexable(String phrase) {
    if (UnicodeUtil.maxUTF8Length(phrase.length()) > IndexWriter.MAX_TERM_LENGTH) {
      throw new IllegalArgumentException(
          "A phrase of " + phrase.length() + " characters is too long to index");
    }
  }

  /** Those of a document whose extraction failed. */
  OwnValues valuesOf(String failure, Stamp stamp) {
    OwnValues stamped = stamped(OwnValues.NONE, stamp);
    return has(ERROR) ? stamped.with(name(ERROR), failure) : stamped;
  }

  public OwnValues stamped(OwnValues values, Stamp stamp) {
    return values.with(name(STAMP), stamp.toString());
  }

  public Optional<Stamp> stamp(OwnValues values) {
    return values.get(name(STAMP)).stream().findFirst().flatMap(Stamp::parse);
  }

  /** The phrases, as far as their scores were read too. */
  public List<Keyphrase> keyphrases(OwnValues values) {
    List<String> phrases = values.get(name(PHRASES));
    List<String> scores = values.get(name(SCORES));
    List<Keyphrase> keyphrases = new ArrayList<>(phrases.size());
    for (int i = 0; i < Math.min(phrases.size(), scores.size()); i++) {
      keyphrases.add(new Keyphrase(phrases.get(i), Float.parseFloat(scores.get(i))));
    }
    return keyphrases;
  }

  /** The phrases and names. Scores and weights move with every change to the statistics. */
  public OwnValues shown(OwnValues values) {
    Map<String, List<String>> shown = new HashMap<>(values.byField());
    shown.keySet().removeIf(field -> !field.equals(name(PHRASES)) && !isEntities(field));
    return OwnValues.of(shown);
  }

  /** What a posted or a stored document shows of them. The latter may lack the weights. */
  public OwnValues read(SolrDocumentBase<?, ?> document) {
    Map<String, List<String>> values = new HashMap<>();
    for (String field : document.getFieldNames()) {
      if (owns(field) && !field.equals(name(SUMMANDS)) && !field.equals(name(SEED))) {
        values.put(field, FieldValues.strings(document, field));
      }
    }
    return OwnValues.of(values);
  }

  /** All of them, for the document of this number, whose stored fields have been read. */
  public OwnValues read(SolrDocumentBase<?, ?> stored, LeafReader segment, int doc)
      throws IOException {
    OwnValues values = read(stored);
    return seed(segment, doc).map(seed -> values.with(name(WEIGHTS), seed)).orElse(values);
  }

  /** One document's {@link WeightedWords} as text, from its seed or as format 1 stored them. */
  public Optional<String> weights(IndexReader reader, int doc) throws IOException {
    LeafReaderContext leaf = reader.leaves().get(ReaderUtil.subIndex(doc, reader.leaves()));
    Optional<String> seed = seed(leaf.reader(), doc - leaf.docBase);
    String field = name(WEIGHTS);
    return seed.isPresent()
        ? seed
        : Optional.ofNullable(reader.storedFields().document(doc, Set.of(field)).get(field));
  }

  private Optional<String> seed(LeafReader segment, int doc) throws IOException {
    BinaryDocValues seeds = segment.getBinaryDocValues(name(SEED));
    return seeds != null && seeds.advanceExact(doc)
        ? Optional.of(seeds.binaryValue().utf8ToString())
        : Optional.empty();
  }

  /** Whether a field tells which phrases are names: one of ours, or the owner's of that name. */
  public boolean listsEntities(String field) {
    return isEntities(field) || field.startsWith(ENTITIES_PREFIX);
  }

  /** Replaces all the plugin's fields in a document, not counting its children. */
  public void write(OwnValues values, SolrInputDocument document) {
    document.keySet().removeIf(this::owns);
    values.byField().forEach((field, texts) -> document.setField(field, new ArrayList<>(texts)));
    if (has(SEED)) {
      values
          .get(name(WEIGHTS))
          .forEach(text -> document.setField(name(SEED), text.getBytes(UTF_8)));
    }
    if (has(SUMMANDS) && stamp(values).isPresent()) {
      List<String> named = new ArrayList<>();
      document.getFieldNames().stream()
          .filter(this::listsEntities)
          .forEach(field -> named.addAll(FieldValues.strings(document, field)));
      Summands.encode(keyphrases(values), named)
          .forEach(packed -> document.addField(name(SUMMANDS), packed));
    }
  }
}
