package keyphrases.solr.reindex.sweep;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import keyphrases.settings.Setting;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What has become of a job's documents. Those of a segment that awaits its merge count as done, but
 * have no outcome yet. Thread-safe.
 */
public final class Tally {
  private static final Logger log = LoggerFactory.getLogger(MethodHandles.lookup().lookupClass());

  /** The log names the rest. */
  private static final int MAX_NAMED = 1000;

  public enum Outcome {
    REWRITTEN,
    /** Its phrases turned out to be right. */
    UNCHANGED,
    /** Its phrases are due, but came from text that is not stored. */
    KEPT,
    /** It was deleted or replaced before its turn. */
    DELETED,
    FAILED
  }

  private final Map<Outcome, Long> counts = new EnumMap<>(Outcome.class);
  private final Map<String, String> failures = new LinkedHashMap<>();
  private final List<Tally> pending = new ArrayList<>();
  private long partial;
  private long total;

  /** Sets how many are left to do. */
  public synchronized void expect(long documents) {
    total = done() + documents;
  }

  public synchronized void add(Outcome outcome, long documents) {
    counts.merge(outcome, documents, Long::sum);
  }

  synchronized void add(Change change) {
    add(change.outcome(), 1);
    partial += change.partial() ? 1 : 0;
    if (change.failure().isPresent()) {
      log.warn("Reindexing failed for {}: {}", change.document().id(), change.failure().get());
      name(change.document().id(), change.failure().get());
    }
  }

  public synchronized void name(String id, String reason) {
    if (failures.size() < MAX_NAMED) {
      failures.put(id, reason);
    }
  }

  /** A tally for one segment, until it is settled. */
  synchronized Tally newPart() {
    Tally part = new Tally();
    pending.add(part);
    return part;
  }

  /**
   * @param lasting whether the part's changes are in the index
   */
  synchronized void settle(Tally part, boolean lasting) {
    if (pending.remove(part) && lasting) {
      for (Outcome outcome : Outcome.values()) {
        add(outcome, part.count(outcome));
      }
      partial += part.partial;
      part.failures().forEach(this::name);
    }
  }

  public synchronized long count(Outcome outcome) {
    return counts.getOrDefault(outcome, 0L);
  }

  public synchronized long done() {
    return counts.values().stream().mapToLong(Long::longValue).sum()
        + pending.stream().mapToLong(Tally::done).sum();
  }

  public synchronized Map<String, Long> counts() {
    Map<String, Long> named = new LinkedHashMap<>();
    named.put("total", total);
    named.put("done", done());
    for (Outcome outcome : Outcome.values()) {
      named.put(Setting.nameOf(outcome), count(outcome));
    }
    named.put("partial", partial);
    return named;
  }

  /** Reasons by id. */
  public synchronized Map<String, String> failures() {
    return new LinkedHashMap<>(failures);
  }
}
