package keyphrases.cli.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads a table with a header row. */
final class CsvRecords {
  private static final int SHOWN_CHARACTERS = 100;

  private CsvRecords() {}

  static void read(FileText text, FieldNames names, RecordSink sink) throws IOException {
    String head = text.head();
    if (head.isBlank()) {
      return;
    }
    CsvHeader header = CsvHeader.find(head, names);
    if (header == null) {
      String first = head.strip().lines().findFirst().orElse("").replace("\t", ", ");
      throw new InputException(
          text.at(1),
          "no header with a column '%s' in \"%s\". Name the column with --text"
              .formatted(
                  String.join("' or '", names.text()),
                  first.substring(0, Math.min(first.length(), SHOWN_CHARACTERS))));
    }
    CsvQuotes quotes = new CsvQuotes(header);
    boolean literal = quotes.areLiteralIn(text);
    CSVFormat format = literal ? header.format().builder().setQuote(null).get() : header.format();
    text.skipLines(header.line());
    CSVParser parser = CSVParser.parse(text, format);
    long line = header.line() + 1L;
    for (Iterator<CSVRecord> rows = parser.iterator(); hasNext(rows, text, line); ) {
      List<String> cells = rows.next().toList();
      long lastLine = header.line() + parser.getCurrentLineNumber();
      if (literal) {
        cells = cells.stream().map(CsvQuotes::unquoted).toList();
      } else if (lastLine > line && quotes.swallowedRows(cells)) {
        throw new InputException(
            text.at(line),
            "a cell opens with a quote, and takes in the rows down to line %d. Quote the whole cell, and write a quote inside it as two quotes"
                .formatted(lastLine));
      }
      if (!cells.stream().allMatch(String::isBlank)) {
        sink.accept(line, fields(header, cells, text.at(line)));
      }
      line = lastLine + 1;
    }
  }

  private static boolean hasNext(Iterator<CSVRecord> rows, FileText text, long line)
      throws IOException {
    try {
      return rows.hasNext();
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw new InputException(
            text.at(line),
            "a quoted cell does not end properly. Write a quote inside one as two quotes",
            e);
      }
      throw e.getCause();
    }
  }

  private static Map<String, Object> fields(CsvHeader header, List<String> cells, String origin) {
    List<String> columns = header.columns();
    if (!header.fits(cells)) {
      throw new InputException(
          origin,
          "the row has %d cells and the header %d. Quote cells that hold a separator or a line end"
              .formatted(cells.size(), columns.size()));
    }
    Map<String, Object> fields = new LinkedHashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      if (!columns.get(i).isEmpty()) {
        // As in Solr's own CSV, columns of one name are the values of one field.
        fields.merge(columns.get(i), cells.get(i), List::of);
      }
    }
    return fields;
  }
}
