package keyphrases.cli.setup;

/** Whom the user means a change to reach, where several cores or collections use one configset. */
public enum Sharing {
  /** The change is refused, unless the one that was named has settings of its own. */
  UNSAID,
  ALL,
  ALONE
}
