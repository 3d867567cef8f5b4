package keyphrases.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import keyphrases.solr.TestCollection;
import keyphrases.solr.TestConfig;
import keyphrases.solr.TestSolr;

/**
 * A Solr core of {@code -Darticles} documents in many segments, which the parts share and only
 * read.
 */
final class Archive {
  /** Together a little over 100,000 documents. The first holds 10,000. */
  private static final List<String> SETS =
      List.of("topics/allsides", "topics/bbc", "topics/reuters21578", "keyphrases/acm.train");

  private static final int BATCH = 250;
  private static final int COMMITS = 40;
  private static final int SHORT_TEXT_LENGTH = 200;
  private static final Pattern QUERY_WORD = Pattern.compile("\\b[a-zA-Z]{6,}\\b");

  private final TestCollection collection;
  private final List<SetRecord> documents;
  private final double heapWithout;

  private Archive(Run run) throws Exception {
    documents = documents(run, Integer.parseInt(Run.option("articles", "10000")));
    TestSolr solr = solr(run);
    heapWithout = Timing.liveHeapMegabytes();
    collection = solr.create("archive", new TestConfig());
    double seconds = Timing.wallSeconds(() -> load(collection, documents));
    System.err.printf("(loading %s took %.0f s)%n", this, seconds);
  }

  static Archive of(Run run) throws Exception {
    return run.shared("archive", () -> new Archive(run));
  }

  /** The Solr itself, for a part that needs a core of its own. It runs in this JVM. */
  static TestSolr solr(Run run) throws Exception {
    return run.shared("solr", () -> TestSolr.standalone(run.newFolder("solr")));
  }

  TestCollection collection() {
    return collection;
  }

  /** Prints what the core holds, with the caches that requests have filled so far. */
  void printHeap() {
    System.out.printf(
        Locale.ROOT,
        "%nThe core now takes %.0f MB of live heap.%n",
        Timing.liveHeapMegabytes() - heapWithout);
  }

  int size() {
    return documents.size();
  }

  /** The id of a document picked at random, the same for the same round. */
  String id(int round) {
    return pick(round).id();
  }

  /** A word of six letters or more from a document picked at random: a query with hits. */
  String word(int round) {
    List<MatchResult> words = QUERY_WORD.matcher(pick(round).text()).results().toList();
    return words.isEmpty()
        ? word(round + size() + 1)
        : words.get(words.size() / 2).group().toLowerCase(Locale.ROOT);
  }

  private SetRecord pick(int round) {
    return documents.get(new Random(round).nextInt(size()));
  }

  /** For a table's heading. */
  @Override
  public String toString() {
    return "%s documents in %d segments".formatted(Table.text(size()), segments(collection).size());
  }

  static JsonNode segments(TestCollection collection) {
    return collection.get("/admin/segments").path("segments");
  }

  /** Indexes with many commits, as a living archive is. */
  static void load(TestCollection collection, List<SetRecord> documents) {
    int batchesPerCommit = Math.max(1, documents.size() / BATCH / COMMITS);
    List<String> batches = batches(documents);
    for (int i = 0; i < batches.size(); i++) {
      boolean commit = (i + 1) % batchesPerCommit == 0 || i + 1 == batches.size();
      update(collection, batches.get(i), "commit", Boolean.toString(commit));
    }
  }

  static void update(TestCollection collection, String json, String... params) {
    JsonNode response = collection.post("/update", "application/json", json, params);
    if (response.has("keyphraseErrors")) {
      throw new IllegalStateException(response.toString());
    }
  }

  /** The bodies of the update requests, each written when it is asked for. */
  static List<String> batches(List<SetRecord> documents) {
    return new AbstractList<>() {
      @Override
      public String get(int i) {
        return json(documents.subList(i * BATCH, Math.min(documents.size(), (i + 1) * BATCH)));
      }

      @Override
      public int size() {
        return (documents.size() + BATCH - 1) / BATCH;
      }
    };
  }

  static String json(List<SetRecord> documents) {
    ArrayNode array = JsonNodeFactory.instance.arrayNode();
    for (SetRecord document : documents) {
      ObjectNode fields = array.addObject();
      fields.put("id", document.id()).put("title", document.title()).put("text", document.text());
      if (document.category() != null) {
        fields.put("category", document.category());
      }
      if (document.date() != null && !document.date().isEmpty()) {
        // A day, or a year alone.
        fields.put("date", (document.date() + "-01-01").substring(0, 10) + "T00:00:00Z");
      }
    }
    return array.toString();
  }

  private static List<SetRecord> documents(Run run, int size) throws IOException {
    List<SetRecord> real = new ArrayList<>();
    for (String set : SETS) {
      real.addAll(run.documents(set, size - real.size()));
    }
    return real.size() == size ? real : shortDocuments(real, size);
  }

  /** More than the sets hold: each is a real title with a random stretch of its text. */
  private static List<SetRecord> shortDocuments(List<SetRecord> real, int size) {
    return new AbstractList<>() {
      @Override
      public SetRecord get(int i) {
        SetRecord whole = real.get(i % real.size());
        String text = whole.text();
        int place = new Random(i).nextInt(Math.max(1, text.length() - SHORT_TEXT_LENGTH));
        int start = text.lastIndexOf(' ', place) + 1;
        int end = text.indexOf(' ', start + SHORT_TEXT_LENGTH);
        String stretch = text.substring(start, end < 0 ? text.length() : end);
        return new SetRecord(
            "short-" + i, whole.title(), stretch, whole.category(), whole.date(), null);
      }

      @Override
      public int size() {
        return size;
      }
    };
  }
}
