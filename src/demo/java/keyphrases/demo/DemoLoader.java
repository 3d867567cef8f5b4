package keyphrases.demo;

import java.io.IOException;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import keyphrases.cli.input.Documents;
import keyphrases.cli.input.InputDocument;
import keyphrases.cli.output.Terminal;
import keyphrases.solr.TestCollection;

/** Puts a user's documents into the fields of the shipped schema. */
final class DemoLoader {
  private static final int BATCH = 500;
  private static final int DAY_LENGTH = "2025-01-31".length();

  private final Terminal terminal;
  private final TestCollection collection;
  private final List<Map<String, Object>> batch = new ArrayList<>();
  private final Set<String> ids = new HashSet<>();
  private boolean toldOfDates;

  DemoLoader(Terminal terminal, TestCollection collection) {
    this.terminal = terminal;
    this.collection = collection;
  }

  void load(Documents documents) throws IOException {
    documents.forEach(
        document -> {
          batch.add(fields(document));
          if (batch.size() == BATCH) {
            send();
            terminal.tell(ids.size() + " indexed");
          }
        });
    send();
  }

  /** The commit lets the next batch be judged against those before it. */
  private void send() {
    collection
        .add(batch)
        .path("keyphraseErrors")
        .properties()
        .forEach(error -> terminal.tell(error.getKey() + ": " + error.getValue().asText()));
    batch.clear();
  }

  private Map<String, Object> fields(InputDocument document) {
    Map<String, Object> fields = new HashMap<>();
    fields.put("id", uniqueId(document));
    fields.put("title", document.title().isEmpty() ? null : document.title());
    fields.put("text", (document.abstractText() + "\n\n" + document.text()).strip());
    fields.put("category", document.values("category"));
    fields.put("date", date(document));
    return fields;
  }

  /** Solr would keep only the last document of an id, as when two files both count from 1. */
  private String uniqueId(InputDocument document) {
    String id = document.id();
    while (!ids.add(id)) {
      id += "-" + ids.size();
    }
    return id;
  }

  /** Null for none. Spellings other than ISO 8601's are ambiguous, so they are not guessed at. */
  private String date(InputDocument document) {
    String date = document.value("date").strip();
    try {
      String day = date.substring(0, Math.min(date.length(), DAY_LENGTH));
      return day.isEmpty() ? null : LocalDate.parse(day) + "T00:00:00Z";
    } catch (DateTimeParseException e) {
      if (!toldOfDates) {
        toldOfDates = true;
        terminal.tell(
            "%s: the date '%s' is not like 2025-01-31. Such articles are indexed without a date."
                .formatted(document.origin(), date));
      }
      return null;
    }
  }
}
