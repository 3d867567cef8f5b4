package keyphrases.cli.output;

import java.io.PrintWriter;
import java.text.DecimalFormat;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar that appears once its task has proved slow. Not thread-safe. */
public final class Progress implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMillis(500);
  private static final int WIDTH = 79;

  private final @Nullable PrintWriter screen;
  private final String task;
  private final long started = System.nanoTime();
  private @Nullable ProgressBar bar;

  private Progress(@Nullable PrintWriter screen, String task) {
    this.screen = screen;
    this.task = task;
  }

  public static Progress on(PrintWriter screen, String task) {
    return new Progress(screen, task);
  }

  public static Progress hidden() {
    return new Progress(null, "");
  }

  public void update(long done, long total) {
    if (bar != null) {
      // A bar that steps back shows a negative speed.
      long shown = Math.max(done, bar.getCurrent());
      bar.maxHint(Math.max(shown, total)).stepTo(shown);
    } else if (screen != null && System.nanoTime() - started > PATIENCE.toNanos()) {
      PrintWriter out = screen;
      bar =
          ProgressBar.builder()
              .setTaskName(task)
              .setInitialMax(Math.max(done, total))
              .startsFrom(done, Duration.ofNanos(System.nanoTime() - started))
              .setStyle(ProgressBarStyle.ASCII)
              .showSpeed(new DecimalFormat("0"))
              .setConsumer(
                  new DelegatingProgressBarConsumer(
                      line -> out.append('\r').append(line).flush(), WIDTH))
              .build();
    }
  }

  /** Ends the line. A later update starts a new bar. */
  @Override
  public void close() {
    if (bar != null && screen != null) {
      bar.close();
      screen.println();
      bar = null;
    }
  }
}
