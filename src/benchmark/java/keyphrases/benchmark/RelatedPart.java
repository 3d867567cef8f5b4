package keyphrases.benchmark;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import keyphrases.corpus.IndexStatistics;
import keyphrases.corpus.WordStatistics;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.lucene.RelatedQuery;
import keyphrases.lucene.WeightedWords;
import keyphrases.settings.Settings;
import keyphrases.solr.TestCollection;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.de.GermanAnalyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.queries.mlt.MoreLikeThis;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;

/** Related articles against MoreLikeThis: same-topic precision and speed, in Lucene and in Solr. */
final class RelatedPart implements Part {
  private static final String GERMAN_SET = "10kgnad-de";
  private static final List<String> SETS = List.of("bbc", "reuters21578", "allsides", GERMAN_SET);

  /** Two thirds of Reuters' single-topic stories, and so uniform that anything finds them. */
  private static final Set<String> TRIVIAL_TOPICS = Set.of("earn", "acq");

  private static final String ID = "id";
  private static final String TEXT = "text";
  private static final String WEIGHTS = "weights";
  private static final int HITS = 10;
  private static final int REFRESHES = 20;

  private interface Finder {
    Query like(int doc) throws IOException;
  }

  @Override
  public void run(Run run) throws Exception {
    Table table =
        Table.start(
            "Related articles in Lucene",
            "Set",
            "Articles",
            "Precision at 10",
            "MoreLikeThis",
            "ms",
            "MoreLikeThis, ms",
            "Speed");
    for (String set : SETS) {
      boolean german = set.equals(GERMAN_SET);
      List<SetRecord> documents =
          run.documents("topics/" + set).stream()
              .filter(d -> d.category() != null && !TRIVIAL_TOPICS.contains(d.category()))
              .toList();
      try (Directory directory = FSDirectory.open(run.newFolder(set));
          Analyzer analyzer = german ? new GermanAnalyzer() : new EnglishAnalyzer()) {
        index(documents, german ? "de" : "en", directory, analyzer);
        try (DirectoryReader reader = DirectoryReader.open(directory)) {
          compare(run, set, documents, new IndexSearcher(reader), analyzer, table);
        }
      }
    }
    overHttp(run);
  }

  /** As in Solr, each article is judged against those that were visible when it arrived. */
  private static void index(
      List<SetRecord> documents, String language, Directory directory, Analyzer analyzer)
      throws IOException {
    KeyphraseExtractor extractor =
        KeyphraseExtractor.create(Settings.of(Map.of("language", language)));
    // This policy keeps the order, so a document's number is its place in the list.
    IndexWriterConfig config =
        new IndexWriterConfig(analyzer).setMergePolicy(new LogDocMergePolicy());
    try (IndexWriter writer = new IndexWriter(directory, config);
        SearcherManager manager = new SearcherManager(writer, null)) {
      WordStatistics statistics = IndexStatistics.of(manager, TEXT, analyzer);
      for (int i = 0; i < documents.size(); i++) {
        var indexed = new org.apache.lucene.document.Document();
        indexed.add(new StringField(ID, Integer.toString(i), Field.Store.YES));
        indexed.add(new TextField(TEXT, documents.get(i).wholeText(), Field.Store.YES));
        WeightedWords.of(extractor.extract(documents.get(i).article(), statistics))
            .fields(WEIGHTS)
            .forEach(indexed::add);
        writer.addDocument(indexed);
        if ((i + 1) % (documents.size() / REFRESHES) == 0) {
          manager.maybeRefreshBlocking();
        }
      }
    }
  }

  private static void compare(
      Run run,
      String set,
      List<SetRecord> documents,
      IndexSearcher searcher,
      Analyzer analyzer,
      Table table)
      throws Exception {
    MoreLikeThis moreLikeThis = new MoreLikeThis(searcher.getIndexReader());
    moreLikeThis.setAnalyzer(analyzer);
    moreLikeThis.setFieldNames(new String[] {TEXT});
    Finder ours = doc -> RelatedQuery.like(searcher, WEIGHTS, id(doc));
    Finder peer =
        doc ->
            new BooleanQuery.Builder()
                .add(moreLikeThis.like(doc), Occur.MUST)
                .add(new TermQuery(id(doc)), Occur.MUST_NOT)
                .build();
    // The weights were tuned on queries with even numbers.
    int step = 2 * Math.max(1, documents.size() / 2 / run.size(500, 5000));
    int[] queries =
        IntStream.iterate(1, doc -> doc < documents.size(), doc -> doc + step).toArray();
    double precision = precision(ours, queries, documents, searcher);
    double peerPrecision = precision(peer, queries, documents, searcher);
    double[] millis =
        Timing.medianMillis(
            run.size(150, 1000),
            i -> searcher.search(ours.like(queries[i % queries.length]), HITS),
            i -> searcher.search(peer.like(queries[i % queries.length]), HITS));
    table.row(
        set,
        documents.size(),
        precision,
        peerPrecision,
        millis[0],
        millis[1],
        Table.times(millis[1] / millis[0]));
  }

  /** A missing hit counts as a wrong one. */
  private static double precision(
      Finder finder, int[] queries, List<SetRecord> documents, IndexSearcher searcher)
      throws IOException {
    int right = 0;
    for (int doc : queries) {
      for (ScoreDoc hit : searcher.search(finder.like(doc), HITS).scoreDocs) {
        right += documents.get(hit.doc).category().equals(documents.get(doc).category()) ? 1 : 0;
      }
    }
    return (double) right / (HITS * queries.length);
  }

  private static Term id(int doc) {
    return new Term(ID, Integer.toString(doc));
  }

  private static void overHttp(Run run) throws Exception {
    Archive archive = Archive.of(run);
    if (search(archive, "{!related v=$id}", 0).isEmpty()) {
      throw new IllegalStateException("Nothing is related to " + archive.id(0));
    }
    int rounds = run.size(300, 2000);
    // Different articles, so that neither finds the other's in the document cache.
    double[] millis =
        Timing.medianMillis(
            rounds,
            i -> search(archive, "{!related cache=false v=$id}", i),
            i -> search(archive, "{!mlt cache=false qf=title,text v=$id}", 2 * rounds + i));
    Table.start("Related articles over HTTP, " + archive, "Request", "ms", "`{!mlt}`, ms", "Speed")
        .row(
            "`{!related}`, ids and titles",
            millis[0],
            millis[1],
            Table.times(millis[1] / millis[0]));
    archive.printHeap();
  }

  private static List<String> search(Archive archive, String query, int round) {
    return TestCollection.ids(
        archive
            .collection()
            .get(
                "/select",
                "q",
                query,
                "id",
                archive.id(round),
                "fl",
                "id,title",
                "indent",
                "false"));
  }
}
