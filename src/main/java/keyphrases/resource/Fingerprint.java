package keyphrases.resource;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;
import keyphrases.settings.Setting;
import keyphrases.settings.Settings;

/** A short digest of labelled parts: a value that moves to another label changes it too. */
public final class Fingerprint {
  /** Forty bits, since every document stores two of these. */
  private static final long MASK = (1L << 40) - 1;

  private final StringBuilder parts = new StringBuilder();

  /** An empty value is left out, so that a part that a later release adds makes nothing stale. */
  public Fingerprint add(String label, String value) {
    if (!value.isEmpty()) {
      parts.append(label).append('=').append(value).append('\n');
    }
    return this;
  }

  /** Adds contents by the same checksum that a {@link Resource} has. */
  public Fingerprint add(String label, byte[] contents) {
    return add(label, Long.toHexString(Resource.checksum(contents)));
  }

  /** Adds a setting, unless it has its default, spelt out or not. */
  public Fingerprint add(Setting<?> setting, Settings settings) {
    Object value = settings.get(setting);
    boolean usual = value.equals(setting.parse(setting.defaultValue()));
    return usual ? this : add(setting.name(), "'" + value + "'");
  }

  /** Letters and digits. */
  public String digest() {
    UUID hash = UUID.nameUUIDFromBytes(parts.toString().getBytes(UTF_8));
    return Long.toString(hash.getLeastSignificantBits() & MASK, Character.MAX_RADIX);
  }
}
