package keyphrases.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import keyphrases.Programs;

/** Runs a measurement in a JVM of its own, with empty caches and an unbiased compiler. */
final class Fork {
  private Fork() {}

  /** Runs {@code main} with this run's options, and returns the numbers that it prints. */
  static double[] numbers(List<String> jvmOptions, Class<?> main, String... args)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(jvmOptions);
    System.getProperties().stringPropertyNames().stream()
        .filter(name -> name.startsWith(Run.PREFIX))
        .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(args));
    return Programs.java(command).lines().mapToDouble(Double::parseDouble).toArray();
  }
}
