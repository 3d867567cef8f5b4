package keyphrases.solr.reindex;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import keyphrases.solr.core.CoreKeyphrases;
import keyphrases.solr.reindex.sweep.DocumentReader;
import keyphrases.solr.reindex.sweep.FieldHolders;
import keyphrases.solr.reindex.sweep.IndexedDocument;
import keyphrases.solr.reindex.sweep.Segment;
import keyphrases.solr.reindex.sweep.Shard;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.search.SolrIndexSearcher;

/** Answers a replica's {@link Question}s from one of the leader's searchers. */
final class LeaderValues {
  /** The parameter for each question. */
  static final String DOCUMENT = "document";

  /** The parameter for the replica's digest of its settings. */
  static final String SETTINGS = "settings";

  /** The only entry of the answer when no job with that key is running. */
  static final String ENDED = "ended";

  private record Source(Segment segment, TermsEnum ids, DocumentReader reader) {}

  private final SolrIndexSearcher searcher;
  private final List<Source> sources = new ArrayList<>();

  private LeaderValues(SolrIndexSearcher searcher, FieldHolders holders) throws IOException {
    this.searcher = searcher;
    CoreKeyphrases plugin = CoreKeyphrases.of(searcher.getCore());
    String idField = searcher.getSchema().getUniqueKeyField().getName();
    for (Segment segment : Segment.all(searcher)) {
      sources.add(
          new Source(
              segment,
              Terms.getTerms(segment.reader(), idField).iterator(),
              new DocumentReader(segment, plugin, holders, false)));
    }
  }

  /** The values that differ from the replica's, by the place of their question. */
  static Map<String, Object> answer(Shard shard, SolrParams params, FieldHolders holders)
      throws IOException {
    if (!CoreKeyphrases.of(shard.core()).recipe().settings().equals(params.get(SETTINGS))) {
      throw new SolrException(
          SolrException.ErrorCode.CONFLICT,
          "The leader has other settings, files or fields: reload the collection");
    }
    List<Question> questions =
        Stream.of(Objects.requireNonNullElse(params.getParams(DOCUMENT), new String[0]))
            .map(Question::parse)
            .toList();
    Map<String, Object> answers = new LinkedHashMap<>();
    // The replica's searcher may be the newer one.
    if (!shard.read(searcher -> new LeaderValues(searcher, holders).answer(questions, answers))) {
      shard.refresh();
      shard.read(searcher -> new LeaderValues(searcher, holders).answer(questions, answers));
    }
    return answers;
  }

  /** Whether it has found them all. */
  private boolean answer(List<Question> questions, Map<String, Object> answers) throws IOException {
    boolean complete = true;
    for (int i = 0; i < questions.size(); i++) {
      Optional<IndexedDocument> found = find(questions.get(i));
      complete &= found.isPresent();
      if (found.isPresent()
          && !Question.about(found.get()).values().equals(questions.get(i).values())) {
        answers.put(Integer.toString(i), found.get().values().byField());
      }
    }
    return complete;
  }

  /**
   * The document of that version, or else a later one with the same text. An in-place update gives
   * it a new version and leaves it where it is; any other will replace the replica's anyway.
   */
  private Optional<IndexedDocument> find(Question question) throws IOException {
    BytesRef id = searcher.getSchema().indexableUniqueKey(question.id());
    Optional<IndexedDocument> later = Optional.empty();
    for (Source source : sources) {
      if (!source.ids.seekExact(id)) {
        continue;
      }
      PostingsEnum docs = source.ids.postings(null, PostingsEnum.NONE);
      while (docs.nextDoc() != NO_MORE_DOCS) {
        if (source.segment.isLive(docs.docID())) {
          IndexedDocument document = source.reader.read(docs.docID());
          if (document.version() >= question.version()
              && Question.textOf(document) == question.text()) {
            if (document.version() == question.version()) {
              return Optional.of(document);
            }
            later = Optional.of(document);
          }
        }
      }
    }
    return later;
  }
}
