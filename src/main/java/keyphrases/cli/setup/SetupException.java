package keyphrases.cli.setup;

import java.io.IOException;

/** Why the plugin was not switched on or off, and what to do about it. */
public final class SetupException extends IOException {
  private static final long serialVersionUID = 1;

  /** For what is found before any change. */
  static SetupException refusal(String cause) {
    return new SetupException(cause + " Nothing was changed.");
  }

  SetupException(String message) {
    super(message);
  }

  SetupException(String message, Throwable cause) {
    super(message, cause);
  }
}
