package keyphrases.solr.reindex;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import keyphrases.solr.reindex.sweep.Pace;
import org.apache.lucene.store.AlreadyClosedException;
import org.apache.lucene.util.IOConsumer;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.apache.solr.common.util.ExecutorUtil;
import org.apache.solr.core.SolrCore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a {@link Job} on a thread of its own, and tells requests how it stands. Thread-safe. */
final class Control {
  private static final Logger log = LoggerFactory.getLogger(MethodHandles.lookup().lookupClass());

  /** The parameter for {@link #key}. */
  static final String KEY = "key";

  private static final String CLOSED = "The index's writer was closed, as by a reload";
  private static final String BROKEN =
      "The core takes no updates until Solr is restarted, since its index's writer has failed: ";

  private final SolrCore core;
  private final JobOptions options;
  private final String key;
  private final Map<String, String> behind = new ConcurrentSkipListMap<>();
  private final AtomicLong replicated = new AtomicLong();
  private final Pace pace;
  private final Instant startTime = Instant.now();
  private final long startNanos = System.nanoTime();
  private volatile long id;
  private volatile State state = State.RUNNING;
  private volatile @Nullable String reason;
  private volatile @Nullable Duration duration;
  private volatile @Nullable Estimate estimate;

  Control(SolrCore core, JobOptions options, String key) {
    this.core = core;
    this.key = key;
    this.options = options;
    pace = new Pace(core.getName());
    pace.limit(0, options.rate() > 0);
  }

  /**
   * Makes this job a part of the collection's.
   *
   * @param id that of the request which started the other shards
   * @param rate the most documents a second on this shard; 0 for no limit
   */
  void join(long id, double rate) {
    this.id = id;
    pace.limit(rate, rate > 0);
  }

  void start(IOConsumer<Control> job) {
    pace.fork(() -> run(job), "job");
  }

  private void run(IOConsumer<Control> job) {
    // Other nodes trust only the threads that are marked so.
    ExecutorUtil.setServerThreadFlag(true);
    State end = State.FAILED;
    try {
      job.accept(this);
      end = pace.isStopping() ? State.CANCELLED : State.FINISHED;
    } catch (IOException | RuntimeException | LinkageError e) {
      Optional<AlreadyClosedException> closed = closedWriter(e);
      // A writer that was closed by an error has that as its cause.
      boolean broken = closed.map(Throwable::getCause).isPresent();
      reason =
          broken ? BROKEN + closed.get().getCause() : closed.isPresent() ? CLOSED : describe(e);
      if (!broken && (closed.isPresent() || isPassing(e) || core.isClosed())) {
        end = State.INTERRUPTED;
      } else {
        log.error("Reindexing {} failed", core.getName(), e);
      }
    } finally {
      duration = elapsed();
      state = end;
      log.info("Reindexing {} ended: {}", core.getName(), status(false));
    }
  }

  private static Optional<AlreadyClosedException> closedWriter(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .filter(AlreadyClosedException.class::isInstance)
        .map(AlreadyClosedException.class::cast)
        .findFirst();
  }

  /**
   * A plain IOException says what is wrong in words, and its subclasses often only by their name.
   */
  private static String describe(Throwable failure) {
    return failure instanceof SolrException || failure.getClass() == IOException.class
        ? String.valueOf(failure.getMessage())
        : failure.toString();
  }

  private static boolean isPassing(Throwable e) {
    return e instanceof SolrException solr
        && (solr.code() == ErrorCode.SERVICE_UNAVAILABLE.code
            || solr.code() == ErrorCode.INVALID_STATE.code);
  }

  /** The secret by which a leader's job and its replicas' know each other. */
  String key() {
    return key;
  }

  long startMillis() {
    return startTime.toEpochMilli();
  }

  /** Counts the documents to which a replica has given the leader's values. */
  void addReplicated(long documents) {
    replicated.addAndGet(documents);
  }

  /** Notes an NRT replica that lacks the leader's values. */
  void leaveBehind(String replica, String why) {
    log.warn("Reindexing has left the replica {} behind: {}", replica, why);
    behind.put(replica, why);
  }

  Pace pace() {
    return pace;
  }

  JobOptions options() {
    return options;
  }

  State state() {
    return state;
  }

  void estimated(Estimate estimate) {
    this.estimate = estimate;
  }

  Duration elapsed() {
    Duration whole = duration;
    return whole == null ? Duration.ofNanos(System.nanoTime() - startNanos) : whole;
  }

  /**
   * @param details whether to add what names documents or quotes them
   */
  Map<String, Object> status(boolean details) {
    // Read first: counts that follow a final state are final.
    State now = state;
    Map<String, Object> status = new LinkedHashMap<>();
    status.put(Status.STATE, now.toString());
    if (now == State.RUNNING) {
      status.put("phase", pace.phase());
    }
    status.put(Status.JOB, id);
    status.put("started", startTime.toString());
    status.put(Status.DRY_RUN, options.dryRun());
    status.putAll(pace.tally().counts());
    status.put(Status.REPLICATED, replicated.get());
    status.put(Status.SECONDS, elapsed().toMillis() / 1e3);
    Estimate expected = estimate;
    if (expected != null) {
      status.put(Status.ESTIMATED_SECONDS, expected.seconds());
      status.put(Status.ESTIMATED_BYTES, expected.diskBytes());
    }
    if (!behind.isEmpty()) {
      status.put(Status.BEHIND, new TreeMap<>(behind));
    }
    if (details) {
      status.computeIfAbsent(Status.REASON, key -> reason);
      status.put(Status.FAILURES, pace.tally().failures());
      status.put(Status.SAMPLES, expected == null ? Map.of() : expected.samples());
    }
    return status;
  }
}
