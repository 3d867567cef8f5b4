package keyphrases.soak;

import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Property;
import org.apache.solr.common.SolrException;

/** Things done side by side, each with a pause between its rounds, and all that went wrong. */
final class Activities {
  interface Activity {
    void run(int round) throws Exception;
  }

  private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(8);
  private final Map<String, AtomicInteger> rounds = new TreeMap<>();
  private final Queue<String> errors = new ConcurrentLinkedQueue<>();
  private final AtomicInteger retries = new AtomicInteger();
  private final Logger root = (Logger) LogManager.getRootLogger();

  private final AbstractAppender loggedErrors =
      new AbstractAppender("soak", null, null, false, Property.EMPTY_ARRAY) {
        @Override
        public void append(LogEvent event) {
          if (asksToRetry(event.getThrown())) {
            retries.incrementAndGet();
          } else if (event.getLevel().isMoreSpecificThan(Level.ERROR)) {
            record(
                event.getLoggerName(),
                event.getMessage().getFormattedMessage() + " " + event.getThrown());
          }
        }
      };

  Activities() {
    loggedErrors.start();
    root.addAppender(loggedErrors);
  }

  /**
   * Solr logs every 503. This one answers a job's start that meets a reload, and the command that
   * asked must still succeed.
   */
  private static boolean asksToRetry(Throwable thrown) {
    return thrown instanceof SolrException e
        && e.code() == SolrException.ErrorCode.SERVICE_UNAVAILABLE.code
        && e.getMessage().endsWith("The core was reloaded or unloaded");
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A round records its own failure.
  void repeat(String name, Duration pause, Activity activity) {
    AtomicInteger count = rounds.computeIfAbsent(name, unused -> new AtomicInteger());
    Runnable round =
        () -> {
          try {
            activity.run(count.getAndIncrement());
          } catch (Exception | AssertionError e) {
            record(name, e.toString());
          }
        };
    threads.scheduleWithFixedDelay(
        round, pause.toMillis(), pause.toMillis(), TimeUnit.MILLISECONDS);
  }

  private void record(String source, String error) {
    errors.add(LocalTime.now(ZoneOffset.UTC) + " " + source + ": " + error + "\n");
  }

  /** Lets the rounds under way end, and gives the failed rounds and the errors in Solr's log. */
  List<String> runFor(Duration length) throws InterruptedException {
    Thread.sleep(length.toMillis());
    threads.shutdown();
    if (!threads.awaitTermination(5, TimeUnit.MINUTES)) {
      record("the end", "a round is still running");
    }
    root.removeAppender(loggedErrors);
    System.out.println("Rounds in " + length.toMinutes() + " minutes: " + rounds);
    System.out.println("Logged requests to retry a reindex start: " + retries);
    errors.forEach(System.out::print);
    return List.copyOf(errors);
  }
}
