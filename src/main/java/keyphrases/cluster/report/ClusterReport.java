package keyphrases.cluster.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import keyphrases.cluster.Cluster;
import keyphrases.cluster.Clustering;
import keyphrases.cluster.PlaneMap.Place;
import keyphrases.cluster.report.LabelLayout.Box;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * One HTML page, with no script and no link to anything else: a map of the articles, and each
 * cluster's phrases and typical articles. It is built as a tree, so users' text stays text.
 */
public final class ClusterReport {
  /** More dots would hide each other, and the layout's time grows with their square. */
  private static final int MAX_DOTS = 3000;

  // In the units of the template's viewBox.
  private static final int WIDTH = 1000;
  private static final int HEIGHT = 760;
  private static final int MARGIN = 24;
  private static final int LINE_HEIGHT = 18;
  private static final int CHARACTER_WIDTH = 8;

  private static final int MAX_LABEL_LENGTH = 32;
  private static final int LABEL_LINES = 3;

  /** Each next hue lands in the widest gap between the earlier ones. */
  private static final double GOLDEN_ANGLE = 137.5;

  private final Clustering clustering;
  private final IntFunction<String> captions;
  private final Map<Integer, Place> map;
  private final Document page = template();
  private final LabelLayout layout;

  private ClusterReport(Clustering clustering, IntFunction<String> captions) {
    this.clustering = clustering;
    this.captions = captions;
    map = clustering.map(MAX_DOTS);
    double diameter = 2 * dotRadius();
    List<Box> dots =
        map.values().stream().map(dot -> new Box(x(dot), y(dot), diameter, diameter)).toList();
    layout = new LabelLayout(WIDTH, HEIGHT, dots);
  }

  /** The page, on which {@code captions} names each article by its number. */
  public static String html(Clustering clustering, IntFunction<String> captions) {
    return new ClusterReport(clustering, captions).fill();
  }

  private static Document template() {
    try (InputStream in = ClusterReport.class.getResourceAsStream("report.html")) {
      Document page = Jsoup.parse(Objects.requireNonNull(in), "UTF-8", "");
      page.outputSettings().prettyPrint(false);
      return page;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String fill() {
    int articles = clustering.clustered();
    page.title(
        count(articles, "article") + " in " + count(clustering.clusters().size(), "cluster"));
    page.expectFirst("h1").text(page.title());
    page.expectFirst("#basis").text(clustering.basis());
    if (map.size() < articles) {
      page.expectFirst("#sample")
          .text("The map shows a sample of " + count(map.size(), "article") + ".");
    }
    Element dots = page.expectFirst("#dots");
    Element names = page.expectFirst("#labels");
    Element cards = page.expectFirst("#clusters");
    for (Cluster cluster : clustering.clusters()) {
      List<Integer> drawn = cluster.articles().stream().filter(map::containsKey).toList();
      addDots(coloured(dots.appendElement("g"), cluster), drawn);
      addLabel(names, cluster, medoid(drawn.stream().map(map::get).toList()));
      addCard(coloured(cards.appendElement("section"), cluster), cluster);
    }
    return page.outerHtml();
  }

  private static Element coloured(Element element, Cluster cluster) {
    return element.attr(
        "style", "--hue:" + Math.round(250 + GOLDEN_ANGLE * cluster.number()) % 360);
  }

  private void addDots(Element group, List<Integer> articles) {
    for (int article : articles) {
      Place place = Objects.requireNonNull(map.get(article));
      group
          .appendElement("circle")
          .attr("cx", coordinate(x(place)))
          .attr("cy", coordinate(y(place)))
          .attr("r", coordinate(dotRadius()))
          .appendElement("title")
          .text(captions.apply(article));
    }
  }

  private double dotRadius() {
    return map.size() > 500 ? 3.5 : 6;
  }

  /** Unlike their mean, this lies among the dots even where they form several patches. */
  private static Place medoid(List<Place> places) {
    Comparator<Place> byRemoteness =
        Comparator.comparingDouble(
            one ->
                places.stream()
                    .mapToDouble(other -> Math.hypot(one.x() - other.x(), one.y() - other.y()))
                    .sum());
    return places.stream().min(byRemoteness).orElseThrow();
  }

  /** With as many phrases as fit beside the labels of the larger clusters, which may be none. */
  private void addLabel(Element parent, Cluster cluster, Place place) {
    List<String> lines =
        new ArrayList<>(
            cluster.phrases().stream().limit(LABEL_LINES).map(ClusterReport::shortened).toList());
    for (; !lines.isEmpty(); lines.remove(lines.size() - 1)) {
      double width =
          CHARACTER_WIDTH * (2 + lines.stream().mapToInt(String::length).max().orElseThrow());
      double height = LINE_HEIGHT * lines.size();
      Box box = layout.place(x(place), y(place), width, height).orElse(null);
      if (box != null) {
        Element link =
            coloured(parent.appendElement("a"), cluster)
                .attr("href", "#cluster-" + cluster.number());
        link.appendElement("rect")
            .attr("x", coordinate(box.x() - width / 2))
            .attr("y", coordinate(box.y() - height / 2))
            .attr("width", coordinate(width))
            .attr("height", coordinate(height))
            .attr("rx", "6");
        for (int i = 0; i < lines.size(); i++) {
          link.appendElement("text")
              .attr("x", coordinate(box.x()))
              .attr("y", coordinate(box.y() - height / 2 + LINE_HEIGHT * (i + 0.5)))
              .text(lines.get(i));
        }
        return;
      }
    }
  }

  private void addCard(Element card, Cluster cluster) {
    card.id("cluster-" + cluster.number());
    card.appendElement("h2")
        .text("Cluster " + cluster.number() + " ")
        .appendElement("small")
        .text(count(cluster.articles().size(), "article"));
    Element phrases = card.appendElement("ul");
    cluster.phrases().forEach(phrase -> phrases.appendElement("li").text(phrase));
    Element typical = card.appendElement("ol");
    cluster.typical().forEach(article -> typical.appendElement("li").text(captions.apply(article)));
  }

  private static double x(Place place) {
    return MARGIN + place.x() * (WIDTH - 2 * MARGIN);
  }

  private static double y(Place place) {
    return MARGIN + place.y() * (HEIGHT - 2 * MARGIN);
  }

  private static String shortened(String phrase) {
    return phrase.codePointCount(0, phrase.length()) <= MAX_LABEL_LENGTH
        ? phrase
        : phrase.substring(0, phrase.offsetByCodePoints(0, MAX_LABEL_LENGTH - 1)) + "…";
  }

  private static String coordinate(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }

  private static String count(int count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }
}
