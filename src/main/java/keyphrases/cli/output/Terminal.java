package keyphrases.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * All that a command knows of its surroundings. Text is written in UTF-8.
 *
 * @param out a plain writer, so that a full disk is an error and not a short result
 * @param onScreen whether results appear among the messages
 */
public record Terminal(
    InputStream in,
    Writer out,
    PrintWriter err,
    Map<String, String> environment,
    boolean onScreen) {

  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n]]");

  public static Terminal of(
      InputStream in, OutputStream out, OutputStream err, Map<String, String> environment) {
    return new Terminal(in, writer(out), new PrintWriter(writer(err), true), environment, false);
  }

  @SuppressWarnings("SystemConsoleNull") // Where it is never null, only a progress bar is lost.
  public static Terminal system() {
    return new Terminal(
        System.in,
        writer(new FileOutputStream(FileDescriptor.out)),
        new PrintWriter(writer(System.err), true),
        System.getenv(),
        System.console() != null);
  }

  private static Writer writer(OutputStream stream) {
    return new BufferedWriter(new OutputStreamWriter(stream, UTF_8), 1 << 16);
  }

  /** Users' text, without the characters that a terminal would obey. */
  public static String printable(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }

  /** Writes a line of results. */
  public void print(String line) throws IOException {
    out.write(line);
    out.write('\n');
  }

  /** Writes lines of results for people, and shows them at once. */
  public void report(String lines) throws IOException {
    print(printable(lines));
    out.flush();
  }

  /** Writes a message that is no part of the results. */
  public void tell(String message) {
    err.println(printable(message));
  }
}
