package keyphrases.cli.input;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Tag;

/** Text formats that we do not read, and whose many records would pass for one text. */
final class ForeignFormats {
  /** Exports may open with a few lines on where they come from. An article may quote a record. */
  private static final int MAX_PREAMBLE_LENGTH = 300;

  /** BibTeX's, of which there may be many. */
  private static final Pattern COMMENT_LINE =
      Pattern.compile("(?m)^(%(?!\\w )|@(?i:comment|string)).*");

  /** Each takes in two fields of a record, since one could be a line of prose. */
  private static final List<Format> FORMATS =
      List.of(
          new Format("a RIS export", "TY {1,2}- \\w+ *\\R+[A-Z][A-Z\\d] {1,2}-"),
          new Format("a MEDLINE export", "PMID- *\\d+ *\\R+[A-Z ]{4}- "),
          new Format("a Web of Science export", "PT [A-Z] *\\R+[A-Z][A-Z\\d] "),
          new Format("an EndNote export", "%0 \\w.*\\R+%\\S "),
          new Format("a RefWorks export", "RT [A-Z].{0,40}\\R+(SR|ID|A1|T1) "),
          new Format("a BibTeX file", " *@\\w+ *\\{\\s*[^\\s,]*,\\s*[\\w-]+\\s*="));

  private static final Pattern XML_ROOT =
      Pattern.compile(
          "\\s*+(?<declaration><\\?xml\\b)?(?:[^<]*+<[?!]){0,20}+[^<]*+<(?<name>[\\w:.-]++)[^<>]*+>\\s*+<");

  private record Format(String name, Pattern record) {
    Format(String name, String record) {
      this(name, Pattern.compile("^" + record, Pattern.MULTILINE));
    }
  }

  private ForeignFormats() {}

  static void refuse(FileText text) throws IOException {
    String head = text.head();
    if (isXml(head)) {
      throw refusal(text, head, head.indexOf('<'), "XML");
    }
    String bare = COMMENT_LINE.matcher(head).replaceAll("");
    for (Format format : FORMATS) {
      Matcher record = format.record.matcher(bare);
      record.region(0, Math.min(bare.length(), 2 * MAX_PREAMBLE_LENGTH));
      if (record.find() && isPreamble(bare.substring(0, record.start()))) {
        throw refusal(text, bare, record.start(), format.name);
      }
    }
  }

  /** A page or a snippet of HTML is one text, whose markup the extractor leaves out. */
  private static boolean isXml(String head) {
    Matcher root = XML_ROOT.matcher(head);
    if (!head.stripLeading().startsWith("<") || !root.lookingAt()) {
      return false;
    }
    String name = root.group("name").toLowerCase(Locale.ROOT);
    return root.group("declaration") == null ? !Tag.isKnownTag(name) : !name.equals("html");
  }

  private static boolean isPreamble(String text) {
    return text.length() <= MAX_PREAMBLE_LENGTH && !text.strip().endsWith(":");
  }

  private static InputException refusal(FileText text, String head, int start, String format) {
    return new InputException(
        text.at(head.substring(0, start + 1).lines().count()),
        "this is %s, whose records cannot be read. Convert it to CSV or JSON Lines, or read it as one text with --input-format txt"
            .formatted(format));
  }
}
