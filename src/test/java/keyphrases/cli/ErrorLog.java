package keyphrases.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.logging.log4j.core.config.Property;

/** The errors that a Solr in this JVM logs during a command. */
final class ErrorLog extends AbstractAppender {
  private final List<String> errors = new CopyOnWriteArrayList<>();

  private ErrorLog() {
    super("errors", null, null, true, Property.EMPTY_ARRAY);
  }

  /** Runs a command that must succeed, and make Solr log no error. */
  static Cli staysEmpty(Object... args) {
    ErrorLog log = new ErrorLog();
    Logger solrs = (Logger) LogManager.getLogger("org.apache.solr");
    Level usual = solrs.getLevel();
    log.start();
    solrs.addAppender(log);
    Configurator.setLevel(solrs, Level.ERROR);
    try {
      Cli run = Cli.run(args).succeeded();
      assertEquals(List.of(), log.errors);
      return run;
    } finally {
      solrs.removeAppender(log);
      Configurator.setLevel(solrs, usual);
    }
  }

  @Override
  public void append(LogEvent event) {
    if (event.getLevel().equals(Level.ERROR)) {
      errors.add(event.getMessage().getFormattedMessage() + " " + event.getThrown());
    }
  }
}
