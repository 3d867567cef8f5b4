package keyphrases.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What the plugin adds to a one-word search for ten hits, over HTTP. */
final class SearchPart implements Part {
  /** A search, the parameters that are added to it, and where their answer stands. */
  private record Case(String label, String fl, String section, List<String> added) {
    Case(String label, String fl, String section, String... added) {
      this(label, fl, section, List.of(added));
    }
  }

  private static final List<Case> CASES =
      List.of(
          new Case(
              "`keyphrases=true`, ids and titles", "id,title", "/keyphrases", "keyphrases", "true"),
          new Case("`keyphrases=true`, whole documents", "*", "/keyphrases", "keyphrases", "true"),
          new Case(
              "The same with `keyphrases.offsets`",
              "*",
              "/keyphrases",
              "keyphrases",
              "true",
              "keyphrases.offsets",
              "true"),
          new Case(
              "A facet on `keyphrases`, ids and titles",
              "id,title",
              "/facets/top",
              "json.facet",
              "{top:{type:terms,field:keyphrases}}"));

  @Override
  public void run(Run run) throws Exception {
    Archive archive = Archive.of(run);
    int rounds = run.size(200, 2000);
    // Not cached, or the second search for a word would cost nothing.
    List<String> queries =
        IntStream.range(0, rounds).mapToObj(i -> "{!cache=false}" + archive.word(i)).toList();
    Timing.repeatFor(
        run.size(5, 15),
        i -> search(archive, queries.get(i / CASES.size() % rounds), CASES.get(i % CASES.size())));
    Table table =
        Table.start("Searching " + archive, "Request", "Without, ms", "With, ms", "Added");
    for (Case with : CASES) {
      Case without = new Case("", with.fl, "/response");
      // The same queries, far enough apart that neither finds the other's documents in a cache.
      double[] millis =
          Timing.medianMillis(
              rounds,
              i -> search(archive, queries.get(i % rounds), without),
              i -> search(archive, queries.get((i + rounds / 2) % rounds), with));
      table.row(with.label, millis[0], millis[1], Table.percent(millis[1] / millis[0] - 1));
    }
    archive.printHeap();
  }

  private static void search(Archive archive, String query, Case request) {
    List<String> params = new ArrayList<>(List.of("q", query, "fl", request.fl, "indent", "false"));
    params.addAll(request.added);
    JsonNode response = archive.collection().get("/select", params.toArray(String[]::new));
    if (response.at("/response/numFound").asInt() > 0 && response.at(request.section).isEmpty()) {
      throw new IllegalStateException("No " + request.section + " for " + params);
    }
  }
}
