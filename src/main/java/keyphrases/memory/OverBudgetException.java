package keyphrases.memory;

/** A job for which the {@link MemoryBudget} has no room, now or ever. */
public final class OverBudgetException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final boolean passing;

  private OverBudgetException(String message, boolean passing) {
    super(message);
    this.passing = passing;
  }

  static OverBudgetException tooLarge(String job, long limit, String advice) {
    return new OverBudgetException(
        "The %s needs more than the %s that the keyphrase memory budget allows it: %s"
            .formatted(job, megabytes(limit), advice),
        false);
  }

  static OverBudgetException busy(String jobs, long limit) {
    return new OverBudgetException(
        "Other %s hold the %s that the keyphrase memory budget allows them: try again shortly"
            .formatted(jobs, megabytes(limit)),
        true);
  }

  private static String megabytes(long bytes) {
    return Math.max(1, bytes >> 20) + " MB";
  }

  /** Whether the job would fit once others have ended. */
  public boolean isPassing() {
    return passing;
  }
}
