package keyphrases.resource;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Interner;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import keyphrases.settings.SettingException;
import org.jspecify.annotations.Nullable;

/** The contents of one file of settings, words or weights. Immutable. */
public final class Resource {
  /** Equal files are held once, however many cores read them. */
  private static final Interner<Contents> CONTENTS = Interner.newWeakInterner();

  private static final class Contents {
    final byte[] bytes;
    final long checksum;

    Contents(byte[] bytes) {
      this.bytes = bytes;
      checksum = checksum(bytes);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Contents contents
          && checksum == contents.checksum
          && Arrays.equals(bytes, contents.bytes);
    }

    @Override
    public int hashCode() {
      return Long.hashCode(checksum);
    }
  }

  private final String name;
  private final Contents contents;
  private boolean knownToBeUtf8;

  public Resource(String name, byte[] bytes) {
    this.name = name;
    this.contents = CONTENTS.intern(new Contents(bytes));
  }

  static long checksum(byte[] bytes) {
    CRC32C crc = new CRC32C();
    crc.update(bytes);
    return (long) bytes.length << 32 | crc.getValue();
  }

  public String name() {
    return name;
  }

  /** Changes when the contents do. */
  public String digest() {
    return Long.toHexString(contents.checksum);
  }

  /** Changes when the files' contents or their order do. Empty for no files. */
  public static String digest(Collection<Resource> files) {
    return files.stream().map(Resource::digest).collect(Collectors.joining(","));
  }

  public InputStream stream() {
    return new ByteArrayInputStream(contents.bytes);
  }

  /** The text, without a byte-order mark. */
  public String text() {
    String text = new String(contents.bytes, UTF_8);
    checkEncoding(text);
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** Not to be changed. */
  byte[] bytes() {
    return contents.bytes;
  }

  /** Refuses the file if some text that was decoded from it shows that it is not UTF-8. */
  void checkEncoding(String text) {
    if (text.indexOf('\uFFFD') >= 0 && !knownToBeUtf8) {
      try {
        UTF_8.newDecoder().decode(ByteBuffer.wrap(contents.bytes));
        knownToBeUtf8 = true;
      } catch (CharacterCodingException e) {
        throw new SettingException(name + " is not UTF-8 text: save it as UTF-8", e);
      }
    }
    if (text.indexOf('\0') >= 0) {
      throw new SettingException(name + " is not UTF-8 text: it holds zero bytes, as UTF-16 does");
    }
  }
}
