package keyphrases.solr.reindex;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.apache.lucene.store.AlreadyClosedException;
import org.apache.lucene.util.IOConsumer;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.apache.solr.common.util.ExecutorUtil;
import org.apache.solr.core.SolrCore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs a {@link Job} on a thread of its own, and lets requests watch, slow or stop it. The thread
 * is never interrupted, which would close the index's files. Thread-safe.
 */
final class Control {
  private static final Logger log = LoggerFactory.getLogger(MethodHandles.lookup().lookupClass());
  private static final int THROTTLED_BATCHES_PER_SECOND = 4;

  /** The parameter for {@link #key}. */
  static final String KEY = "key";

  private static final long PAUSE_MILLIS = 50;

  private final SolrCore core;
  private final JobOptions options;
  private final String key;
  private final AtomicInteger cancels = new AtomicInteger();
  private final Map<String, String> behind = new ConcurrentSkipListMap<>();
  private final Tally tally = new Tally();
  private final CountDownLatch stopping = new CountDownLatch(1);
  private final Instant startTime = Instant.now();
  private final long startNanos = System.nanoTime();
  private volatile long id;
  private volatile double secondsPerDocument;
  private volatile State state = State.RUNNING;
  private volatile String phase = "starting";
  private volatile @Nullable String reason;
  private volatile @Nullable Duration duration;
  private volatile @Nullable Estimate estimate;

  Control(SolrCore core, JobOptions options, String key) {
    this.core = core;
    this.key = key;
    this.options = options;
  }

  /**
   * Makes this job a part of the collection's.
   *
   * @param id that of the request which started the other shards
   * @param rate the most documents a second on this shard; 0 for no limit
   */
  void join(long id, double rate) {
    this.id = id;
    secondsPerDocument = rate == 0 ? 0 : 1 / rate;
  }

  void start(IOConsumer<Control> job) {
    fork(() -> run(job), "job");
  }

  /** One of Solr's pools would hold on to the request that starts the job. */
  void fork(Runnable task, String part) {
    Thread thread = new Thread(task, "keyphrases-reindex-" + part + "-" + core.getName());
    thread.setDaemon(true);
    thread.start();
  }

  private void run(IOConsumer<Control> job) {
    // Other nodes trust only the threads that are marked so.
    ExecutorUtil.setServerThreadFlag(true);
    State end = State.FAILED;
    try {
      job.accept(this);
      end = isStopping() ? State.CANCELLED : State.FINISHED;
    } catch (IOException | RuntimeException e) {
      reason =
          e instanceof SolrException || e instanceof JobFailure ? e.getMessage() : e.toString();
      if (isPassing(e) || core.isClosed()) {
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

  /** A reload closes the index's writer before anything else tells of it. */
  private static boolean isPassing(Exception e) {
    return e instanceof AlreadyClosedException
        || (e instanceof SolrException solr
            && (solr.code() == ErrorCode.SERVICE_UNAVAILABLE.code
                || solr.code() == ErrorCode.INVALID_STATE.code));
  }

  /** The job merges what it has done, and brings that to the replicas. */
  void stop() {
    cancels.incrementAndGet();
    stopping.countDown();
  }

  int cancels() {
    return cancels.get();
  }

  /** The secret by which a leader's job and its replicas' know each other. */
  String key() {
    return key;
  }

  long startMillis() {
    return startTime.toEpochMilli();
  }

  /** Notes an NRT replica that lacks the leader's values. */
  void leaveBehind(String replica, String why) {
    log.warn("Reindexing has left the replica {} behind: {}", replica, why);
    behind.put(replica, why);
  }

  /** Waits a moment before something is asked again. */
  void pause() {
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
  }

  boolean isStopping() {
    return stopping.getCount() == 0;
  }

  JobOptions options() {
    return options;
  }

  State state() {
    return state;
  }

  Tally tally() {
    return tally;
  }

  void enter(String phase) {
    this.phase = phase;
  }

  void estimated(Estimate estimate) {
    this.estimate = estimate;
  }

  Duration elapsed() {
    Duration whole = duration;
    return whole == null ? Duration.ofNanos(System.nanoTime() - startNanos) : whole;
  }

  /** The least time that the throttle allows. */
  double secondsPerDocument() {
    return secondsPerDocument;
  }

  /** On a replica, which extracts nothing, a rate slows only the merges. */
  boolean isThrottled() {
    return id == 0 ? options.rate() > 0 : secondsPerDocument > 0;
  }

  int batchSize(int unthrottled) {
    double allowed = 1 / (secondsPerDocument * THROTTLED_BATCHES_PER_SECOND);
    return (int) Math.max(1, Math.min(unthrottled, allowed));
  }

  /** Waits until a batch has taken as long as the throttle demands, or the job is stopped. */
  void throttle(long documents, long batchStartNanos) {
    long due = (long) (documents * secondsPerDocument * 1e9);
    try {
      stopping.await(due - (System.nanoTime() - batchStartNanos), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      stop();
    }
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
      status.put("phase", phase);
    }
    status.put(Status.JOB, id);
    status.put("started", startTime.toString());
    status.put(Status.DRY_RUN, options.dryRun());
    status.putAll(tally.counts());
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
      status.put(Status.FAILURES, tally.failures());
      status.put(Status.SAMPLES, expected == null ? Map.of() : expected.samples());
    }
    return status;
  }
}
