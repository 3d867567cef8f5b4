/**
 * Measures speed and quality beside the peers, one {@code Part} for each table: {@code mvn -q
 * -Pbenchmark}.
 */
package keyphrases.benchmark;
