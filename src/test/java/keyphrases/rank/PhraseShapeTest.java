package keyphrases.rank;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhraseShapeTest {
  @ParameterizedTest
  @CsvSource({
    "NATO, Nato, true",
    "U.S., US, true",
    "GPUs, GPU, true",
    "ICE, ice, false",
    "R&D, r&d, false"
  })
  void anAcronymIsNotTheSameLettersInLowerCase(String phrase, String better, boolean repeats) {
    assertEquals(repeats, PhraseShape.of(phrase).repeats(PhraseShape.of(better)));
  }
}
