package keyphrases.benchmark;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** The benchmark's clocks. */
final class Timing {
  interface Task {
    void run() throws Exception;
  }

  /** One call of many. The number grows with each round, so that it can pick a new input. */
  interface Call {
    void run(int round) throws Exception;
  }

  private Timing() {}

  static double wallSeconds(Task task) throws Exception {
    long start = System.nanoTime();
    task.run();
    return (System.nanoTime() - start) / 1e9;
  }

  /** This thread's processor time plus the garbage collector's pauses. */
  static double cpuSeconds(Task task) throws Exception {
    double start = cpuClock();
    task.run();
    return cpuClock() - start;
  }

  private static double cpuClock() {
    long collecting =
        ManagementFactory.getGarbageCollectorMXBeans().stream()
            .mapToLong(GarbageCollectorMXBean::getCollectionTime)
            .sum();
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9 + collecting / 1e3;
  }

  /** Calls again and again until the time is up. */
  static void repeatFor(double seconds, Call call) throws Exception {
    long end = System.nanoTime() + (long) (seconds * 1e9);
    for (int round = 0; System.nanoTime() - end < 0; round++) {
      call.run(round);
    }
  }

  /**
   * Each call's median time, after as many rounds again to warm up. The calls take turns, and take
   * turns to go first, so that neither drift nor a cache that they share favours one.
   */
  static double[] medianMillis(int rounds, Call... calls) throws Exception {
    double[][] millis = new double[calls.length][rounds];
    for (int round = 0; round < 2 * rounds; round++) {
      for (int turn = 0; turn < calls.length; turn++) {
        int which = (round + turn) % calls.length;
        long start = System.nanoTime();
        calls[which].run(round);
        millis[which][round % rounds] = (System.nanoTime() - start) / 1e6;
      }
    }
    return Arrays.stream(millis).mapToDouble(Timing::median).toArray();
  }

  static double median(double[] values) {
    return Arrays.stream(values).sorted().skip(values.length / 2).findFirst().orElseThrow();
  }

  /** What is still in use after a full collection. */
  static double liveHeapMegabytes() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
  }
}
