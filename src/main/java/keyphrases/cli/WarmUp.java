package keyphrases.cli;

import java.util.Set;
import java.util.UUID;
import keyphrases.cli.output.Json;
import keyphrases.extract.Keyphrase;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.settings.Settings;
import org.apache.lucene.util.automaton.RegExp;

/** Loads what {@code extract} will need on other threads, while its arguments are parsed. */
final class WarmUp {
  private static final Set<String> OTHER_MODEL =
      Set.of("-h", "--help", "--algorithm", "--language", "--model");

  private WarmUp() {}

  static void startFor(String[] args) {
    if (Runtime.getRuntime().availableProcessors() > 1 && needsDefaultModel(args)) {
      start(() -> KeyphraseExtractor.create(Settings.DEFAULTS).extract("A first text."));
      start(WarmUp::loadLibraries);
    }
  }

  private static boolean needsDefaultModel(String[] args) {
    for (String argument : args) {
      if (OTHER_MODEL.contains(argument.split("=", 2)[0])) {
        return false;
      }
    }
    return args.length > 1 && args[0].equals("extract");
  }

  /** These are slow to start, and would otherwise wait until the model has been read. */
  private static void loadLibraries() {
    new RegExp("(a|b)*b").toAutomaton();
    UUID.nameUUIDFromBytes(new byte[0]);
    Json.of(new Keyphrase("", 0.5f));
  }

  private static void start(Runnable task) {
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
  }
}
