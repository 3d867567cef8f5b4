/**
 * Keeps a cluster busy for a long time, and checks what it then holds: {@code mvn test
 * -Dtest=Soak}.
 */
package keyphrases.soak;
