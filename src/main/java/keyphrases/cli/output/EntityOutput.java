package keyphrases.cli.output;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import keyphrases.analysis.Passage;
import keyphrases.entity.Entity;
import keyphrases.evaluate.EntityCoverage;
import keyphrases.extract.Article;

/** How the commands print named entities. */
public final class EntityOutput {
  private EntityOutput() {}

  /**
   * Writes the mentions in the text as {@code entities}, so that all of those offsets index one
   * string, and the mentions in the title and further values as {@code otherEntities}.
   */
  public static void write(JsonGenerator json, List<Entity> mentions, Article article)
      throws IOException {
    List<Passage> passages = article.passages();
    int text = passages.stream().map(Passage::role).toList().indexOf(Passage.Role.BODY);
    int[] valueIndexes = article.valueIndexes();
    for (boolean inText : new boolean[] {true, false}) {
      json.writeArrayFieldStart(inText ? "entities" : "otherEntities");
      for (Entity mention : mentions) {
        if ((mention.passage() == text) == inText) {
          json.writeStartObject();
          json.writeStringField("text", mention.textIn(passages));
          json.writeStringField("type", mention.type());
          json.writeStringField("name", mention.name());
          if (!inText) {
            json.writeStringField("field", passages.get(mention.passage()).field());
            json.writeNumberField("value", valueIndexes[mention.passage()]);
          }
          json.writeNumberField("start", mention.start());
          json.writeNumberField("end", mention.end());
          json.writeEndObject();
        }
      }
      json.writeEndArray();
    }
  }

  /** A line for each type. */
  public static String table(List<Entity> mentions) {
    StringBuilder table = new StringBuilder();
    Entity.namesByType(mentions)
        .forEach(
            (type, names) -> table.append("  %s: %s\n".formatted(type, String.join("; ", names))));
    return table.toString();
  }

  public static String render(EntityCoverage coverage, OutputFormat format) {
    if (format != OutputFormat.TABLE) {
      return Json.object(json -> write(json, coverage));
    }
    StringBuilder table =
        new StringBuilder("\n%-16s %9s %15s\n".formatted("type", "entities", "labels covered"));
    coverage
        .byType()
        .forEach((type, count) -> table.append(row(type, count, coverage)).append('\n'));
    return table + row("all", coverage.all(), coverage);
  }

  private static String row(String type, EntityCoverage.Count count, EntityCoverage coverage) {
    double percent = 100.0 * count.covered() / coverage.labels();
    return String.format(
        Locale.ROOT, "%-16s %9d %8d %5.1f%%", type, count.entities(), count.covered(), percent);
  }

  private static void write(JsonGenerator json, EntityCoverage coverage) throws IOException {
    json.writeObjectFieldStart("entityCoverage");
    json.writeNumberField("labels", coverage.labels());
    write(json, coverage.all());
    json.writeObjectFieldStart("types");
    for (Map.Entry<String, EntityCoverage.Count> type : coverage.byType().entrySet()) {
      json.writeObjectFieldStart(type.getKey());
      write(json, type.getValue());
      json.writeEndObject();
    }
    json.writeEndObject();
    json.writeEndObject();
  }

  private static void write(JsonGenerator json, EntityCoverage.Count count) throws IOException {
    json.writeNumberField("entities", count.entities());
    json.writeNumberField("covered", count.covered());
  }
}
