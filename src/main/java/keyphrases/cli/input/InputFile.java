package keyphrases.cli.input;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One file of documents.
 *
 * @param name as the user knows it
 * @param format or null to go by the content
 */
record InputFile(String name, Path path, @Nullable InputFormat format, Charset encoding) {
  /** Takes a file's documents. */
  @FunctionalInterface
  interface Sink {
    void accept(InputDocument document, long bytesRead) throws IOException;
  }

  void read(FieldNames names, Sink sink) throws IOException {
    try (FileText text = FileText.open(name, path, encoding)) {
      if (isBinary(text.head())) {
        throw new InputException(
            name, "this is not plain text. If it is UTF-16, say so, as in --encoding UTF-16LE");
      }
      switch (format == null ? InputFormat.byContent(text, names) : format) {
        case TXT -> {
          Map<String, Object> fields = Map.of(names.text().get(0), IOUtils.toString(text));
          sink.accept(new InputDocument(name, name, fields, names), text.bytesRead());
        }
        case JSON, JSONL -> JsonRecords.read(text, documents(text, names, sink));
        case CSV -> CsvRecords.read(text, names, documents(text, names, sink));
      }
    } catch (CharacterCodingException e) {
      throw FileText.undecodable(name, path, encoding, e);
    } catch (ZipException | EOFException e) {
      throw new InputException(name, "the gzip file is damaged or cut short", e);
    }
  }

  /** A tenth of random bytes are control characters, and half of UTF-16's. Text has a stray few. */
  private static boolean isBinary(String head) {
    long controls = head.chars().filter(c -> c < ' ' && !Character.isWhitespace(c)).count();
    return controls > Math.min(head.length() / 4, 16 + head.length() / 16);
  }

  private RecordSink documents(FileText text, FieldNames names, Sink sink) {
    return new RecordSink() {
      private long count;

      @Override
      public void accept(long line, Map<String, Object> fields) throws IOException {
        text.endRecord(line);
        count++;
        InputDocument document =
            new InputDocument(text.at(line), name + "#" + count, fields, names);
        sink.accept(document, text.bytesRead());
      }
    };
  }
}
