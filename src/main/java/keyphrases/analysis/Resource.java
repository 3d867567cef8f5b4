package keyphrases.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.zip.CRC32C;
import keyphrases.settings.SettingException;

/** The contents of one file of settings, words or weights. Immutable. */
public final class Resource {
  private final String name;
  private final byte[] bytes;
  private final String digest;
  private boolean knownToBeUtf8;

  public Resource(String name, byte[] bytes) {
    this.name = name;
    this.bytes = bytes;
    CRC32C checksum = new CRC32C();
    checksum.update(bytes);
    this.digest = Long.toHexString((long) bytes.length << 32 | checksum.getValue());
  }

  public String name() {
    return name;
  }

  /** Changes when the contents do. */
  public String digest() {
    return digest;
  }

  public InputStream stream() {
    return new ByteArrayInputStream(bytes);
  }

  /** The text, without a byte-order mark. */
  public String text() {
    String text = new String(bytes, UTF_8);
    checkEncoding(text);
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** Not to be changed. */
  byte[] bytes() {
    return bytes;
  }

  /** Refuses the file if some text that was decoded from it shows that it is not UTF-8. */
  void checkEncoding(String text) {
    if (text.indexOf('\uFFFD') >= 0 && !knownToBeUtf8) {
      try {
        UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
        knownToBeUtf8 = true;
      } catch (CharacterCodingException e) {
        throw new SettingException(name + " is not UTF-8 text: save it as UTF-8", e);
      }
    }
    if (text.indexOf('\0') >= 0) {
      throw new SettingException(name + " is not UTF-8 text: it holds zero bytes, as UTF-16 does");
    }
  }

  /** The stripped lines that are neither blank nor comments, which start with {@code #}. */
  public List<String> lines() {
    return text()
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty() && line.charAt(0) != '#')
        .toList();
  }
}
