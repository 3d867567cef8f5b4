package keyphrases.cli.output;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import keyphrases.cli.input.InputDocument;
import keyphrases.cluster.Cluster;
import keyphrases.cluster.Clustering;
import keyphrases.cluster.report.ClusterReport;
import keyphrases.extract.Keyphrase;
import org.jspecify.annotations.Nullable;

/**
 * How {@code cluster} shows its result.
 *
 * @param entries by article
 */
public record ClusterOutput(Clustering clustering, List<Entry> entries) {
  private static final int MAX_CAPTION_LENGTH = 160;

  /** What is printed of a document. */
  public record Entry(String id, String caption) {
    /** The caption is the id, and the title or else the first words, on one line. */
    public static Entry of(InputDocument document) {
      String words =
          document.title().isBlank() ? document.abstractText() + document.text() : document.title();
      int[] start =
          (document.id() + ": " + words.strip())
              .codePoints()
              .limit(MAX_CAPTION_LENGTH + 1)
              .map(
                  c ->
                      Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE
                          ? ' '
                          : c)
              .toArray();
      String caption = new String(start, 0, Math.min(start.length, MAX_CAPTION_LENGTH));
      return new Entry(document.id(), start.length > MAX_CAPTION_LENGTH ? caption + "…" : caption);
    }
  }

  private record DocumentLine(String id, @Nullable Integer cluster) {}

  private record ClusterLine(
      int cluster, int size, List<Keyphrase> keyphrases, List<String> typical) {}

  public void printClusters(Terminal terminal) throws IOException {
    for (Cluster cluster : clustering.clusters()) {
      int size = cluster.articles().size();
      StringBuilder lines = new StringBuilder("Cluster " + cluster.number());
      lines.append(String.format(Locale.ROOT, "  %,d article%s\n", size, size == 1 ? "" : "s"));
      lines.append("  ").append(String.join(", ", cluster.phrases())).append('\n');
      for (int article : cluster.typical()) {
        lines.append("    ").append(entries.get(article).caption).append('\n');
      }
      terminal.report(lines.toString());
    }
  }

  public void printDocuments(Terminal terminal) throws IOException {
    for (int i = 0; i < entries.size(); i++) {
      OptionalInt cluster = clustering.clusterOf(i);
      terminal.print(
          Json.of(
              new DocumentLine(
                  entries.get(i).id, cluster.isPresent() ? cluster.getAsInt() : null)));
    }
  }

  public void writeSummary(Writer out) throws IOException {
    for (Cluster cluster : clustering.clusters()) {
      List<String> typical = cluster.typical().stream().map(i -> entries.get(i).id).toList();
      out.write(
          Json.of(
              new ClusterLine(
                  cluster.number(), cluster.articles().size(), cluster.keyphrases(), typical)));
      out.write('\n');
    }
  }

  public void writeReport(Writer out) throws IOException {
    out.write(ClusterReport.html(clustering, i -> entries.get(i).caption));
  }
}
