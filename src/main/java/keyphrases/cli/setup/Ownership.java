package keyphrases.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keyphrases.schema.FieldGlob;
import keyphrases.schema.FieldLayout;
import keyphrases.schema.FieldRole;

/**
 * Tells the plugin's values in an archive from anyone else's, which it must never overwrite.
 *
 * @param running where the plugin writes now; empty while it is off
 */
record Ownership(Archive archive, Optional<FieldLayout> running, ShippedFields shipped) {
  private static final String OUR_NAMES = "keyphrase";

  /** Why the plugin may not write to the field, or to the fields that match the glob. */
  Optional<String> objection(FieldRole role, String name) throws IOException {
    if (running.flatMap(layout -> layout.name(role)).equals(Optional.of(name))) {
      return Optional.empty();
    }
    for (String field : archive.filled(name)) {
      if (!isStamped(field) || !looksOurs(role, name)) {
        return Optional.of("'" + field + "' holds values that the plugin did not write");
      }
    }
    FieldGlob glob = new FieldGlob(name);
    return Stream.concat(Stream.of(glob.filled("type")), archive.schema().declaredNames().stream())
        .filter(field -> glob.matches(field) && archive.schema().isCopyTarget(field))
        .findFirst()
        .map(field -> "'" + field + "' is the target of a copyField");
  }

  /** Whatever the plugin wrote came with a stamp. */
  private boolean isStamped(String field) throws IOException {
    List<String> stamps = filled(FieldRole.STAMP);
    List<String> stamped = stamps.stream().flatMap(s -> archive.having(s).stream()).toList();
    Optional<String> having = archive.having(field);
    if (stamps.isEmpty() || stamped.size() < stamps.size() || having.isEmpty()) {
      return !stamps.isEmpty();
    }
    return archive.sample("+" + having.get() + " -" + String.join(" -", stamped), stamps).isEmpty();
  }

  /** A stamp proves nothing of a field that the plugin did not write at the time. */
  private boolean looksOurs(FieldRole role, String name) throws IOException {
    if (role == FieldRole.ENTITIES) {
      Declaration usual = shipped.of(role);
      return name.equals(usual.name())
          ? archive.schema().declaration(usual.kind(), name).filter(usual::isMetBy).isPresent()
          : running.isEmpty();
    }
    return name.contains(OUR_NAMES) || hasAScoreForEachValue(name);
  }

  private boolean hasAScoreForEachValue(String field) throws IOException {
    List<String> scores = filled(FieldRole.SCORES);
    List<String> wanted = new ArrayList<>(scores);
    wanted.add(field);
    JsonNode sample = archive.sample(archive.having(field).orElse("*:*"), wanted);
    boolean seen = false;
    for (JsonNode document : sample) {
      int count = document.path(field).size();
      if (document.has(field)
          && (count == 0 || scores.stream().noneMatch(s -> document.path(s).size() == count))) {
        return false;
      }
      seen |= count > 0;
    }
    return seen;
  }

  /** A role's fields under any dynamic name. */
  private List<String> filled(FieldRole role) {
    return archive.filled("*" + role.usualName() + "*");
  }
}
