package keyphrases.resource;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Knows by their first bytes the files that are mistaken for text, such as PDF and Word files. */
public final class BinaryFormats {
  /** How many of a file's first bytes {@link #nameOf} reads. */
  public static final int START_LENGTH = 512;

  private static final String BLANK_START = "(\\xEF\\xBB\\xBF)?\\s*";

  /** A signature of letters alone could open a sentence, so each of those takes in more bytes. */
  private static final List<Format> FORMATS =
      List.of(
          new Format("a PDF file", BLANK_START + "%PDF-\\d"),
          new Format("an RTF file", BLANK_START + "\\{\\\\rtf"),
          new Format("a PostScript file", "%!PS"),
          new Format("a Microsoft Office file", "\\xD0\\xCF\\x11\\xE0"),
          new Format("an Office, EPUB or other zip file", "PK(\\x03\\x04|\\x05\\x06|\\x07\\x08)"),
          new Format("a PNG image", "\\x89PNG\\r\\n"),
          new Format("a JPEG image", "\\xFF\\xD8\\xFF"),
          new Format("a GIF image", "GIF8[79]a.{0,7}[\\x00-\\x08]"),
          new Format("a TIFF image", "II\\*\\x00|MM\\x00\\*"),
          new Format("a BMP image", "BM.{4}\\x00{4}"),
          new Format("a WebP image", "RIFF.{4}WEBP"),
          new Format(
              "a sound, video or image file",
              "RIFF.{4}(WAVE|AVI )|\\x00.{3}ftyp|ID3[\\x02-\\x04]|(OggS|fLaC)\\x00|\\x1AE\\xDF\\xA3"),
          new Format("a gzip archive", "\\x1F\\x8B"),
          new Format("a bzip2 archive", "BZh\\d1AY&SY"),
          new Format("an xz archive", "\\xFD7zXZ"),
          new Format("a Zstandard archive", "\\(\\xB5/\\xFD"),
          new Format("a 7-Zip archive", "7z\\xBC\\xAF"),
          new Format("a RAR archive", "Rar!\\x1A"),
          new Format("a tar archive", ".{257}ustar(  )?\\x00"),
          new Format("a Parquet file", "PAR1\\x15"),
          new Format("an SQLite database", "SQLite format 3\\x00"));

  private record Format(String name, Pattern signature) {
    Format(String name, String signature) {
      this(name, Pattern.compile(signature, Pattern.DOTALL));
    }
  }

  private BinaryFormats() {}

  /** What a file that starts so is, such as "a PDF file". Empty for text in any encoding. */
  public static Optional<String> nameOf(byte[] start) {
    String bytes = new String(start, 0, Math.min(start.length, START_LENGTH), ISO_8859_1);
    return FORMATS.stream()
        .filter(format -> format.signature.matcher(bytes).lookingAt())
        .map(Format::name)
        .findFirst();
  }
}
