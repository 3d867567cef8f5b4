package keyphrases.benchmark;

/** One topic of the benchmark. It prints its own {@link Table}s. */
interface Part {
  void run(Run run) throws Exception;
}
