package keyphrases.memory;

/**
 * One job's part of a {@link MemoryBudget}. The job tells it of memory before it allocates that,
 * and gets an {@link OverBudgetException} if there is no room. Not thread-safe.
 */
public abstract class Claim implements AutoCloseable {
  /** For a caller that owns the heap, as the command line does. Any thread may use it. */
  public static final Claim UNLIMITED =
      new Claim() {
        @Override
        public void keep(long bytes) {}

        @Override
        void require(long total) {}

        @Override
        public void close() {}
      };

  private long kept;

  Claim() {}

  /** Makes room for memory that the job holds until it ends. */
  public void keep(long bytes) {
    require(kept + bytes);
    kept += bytes;
  }

  /** Makes room for a passing need, beside what is kept. Later steps use that room again. */
  public final void borrow(long bytes) {
    require(kept + bytes);
  }

  abstract void require(long total);

  @Override
  public abstract void close();
}
