package keyphrases.cli;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import keyphrases.solr.SampleArchive;
import keyphrases.solr.TestConfig;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/**
 * What {@code docs/applications.md} says of an application, and our imitation of it.
 *
 * @param xml whether XML must be pasted: required, optional or none
 * @param lines the arguments of each {@code setup} line, the URL first
 */
record Application(
    String name, String facetField, String xml, List<List<String>> lines, Document imitation) {
  static final String RARE_WORD = "zymurgy";

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern ROW =
      Pattern.compile("\\| \\[(.+)]\\(#(.+)\\) \\| `(.+)` \\| (\\w+) \\|");

  static List<Application> all() throws IOException {
    String page = Files.readString(Path.of("docs/applications.md")).replace("\\\n", "");
    List<Application> all = new ArrayList<>();
    for (Matcher row = ROW.matcher(page); row.find(); ) {
      String section = page.split("## " + row.group(1) + "\n", -1)[1].split("\n## ", -1)[0];
      List<List<String>> lines =
          section
              .lines()
              .filter(line -> line.startsWith("setup "))
              .map(line -> Stream.of(line.replace("'", "").split(" +", -1)).skip(1).toList())
              .toList();
      all.add(new Application(row.group(1), row.group(3), row.group(4), lines, read(row.group(2))));
    }
    return all;
  }

  private static Document read(String name) throws IOException {
    try (InputStream in = Application.class.getResourceAsStream("applications/" + name + ".xml")) {
      Document file = Jsoup.parse(in, "UTF-8", "", Parser.xmlParser());
      file.outputSettings().prettyPrint(false);
      return file;
    }
  }

  /** The cores that the lines name. */
  List<String> cores() {
    return lines.stream().map(line -> line.get(0).replaceAll(".*/", "")).toList();
  }

  String schema() throws IOException {
    return "<schema name='application' version='1.6'>" + part("schema") + "</schema>";
  }

  TestConfig config() throws IOException {
    return new TestConfig()
        .file("managed-schema.xml", schema())
        .file("solrconfig.xml", "<config>" + part("config") + "</config>");
  }

  private String part(String tag) throws IOException {
    return read("common").select(tag).html() + imitation.select(tag).html();
  }

  String key() {
    return imitation.select("uniqueKey").text();
  }

  /** The element that gives the document with this number its shape. */
  Element shape(int number) {
    List<Element> shapes = imitation.select("document");
    return shapes.get(number % shapes.size());
  }

  Map<String, Object> document(int number) throws IOException {
    JsonNode article = JSON.readTree(Files.readAllLines(SampleArchive.FILE).get(number));
    String text = article.path("text").asText();
    Map<String, String> values =
        Map.of(
            "id", "d" + number,
            "title", article.path("title").asText(),
            "lead", text.substring(0, text.indexOf(". ") + 1),
            "text", text,
            "category", article.path("category").asText(),
            "date", article.path("date").asText(),
            "rare", RARE_WORD);
    String json =
        Pattern.compile("\\$(\\w+)")
            .matcher(shape(number).text())
            .replaceAll(name -> Matcher.quoteReplacement(escaped(values.get(name.group(1)))));
    return JSON.readValue(json, new TypeReference<>() {});
  }

  private static String escaped(String text) {
    return new String(JsonStringEncoder.getInstance().quoteAsString(text));
  }

  /** Each as name, value, name, value. */
  List<List<String>> queries() throws IOException {
    List<List<String>> queries = new ArrayList<>();
    for (Element query : imitation.select("query")) {
      queries.add(
          JSON.readTree(query.text()).properties().stream()
              .flatMap(entry -> Stream.of(entry.getKey(), entry.getValue().asText()))
              .toList());
    }
    return queries;
  }

  @Override
  public String toString() {
    return name;
  }
}
