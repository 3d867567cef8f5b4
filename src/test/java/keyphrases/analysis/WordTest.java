package keyphrases.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordTest {
  private static final Language ENGLISH = Analysed.language("en");

  @ParameterizedTest
  @CsvSource({
    "plug-in, LOWER",
    "Zürich, CAPITALISED",
    "Merkel's, CAPITALISED",
    "R&D, UPPER",
    "GPUs, MIXED",
    "H5N1, CODE",
    "3rd, NUMBER",
    "…, PUNCTUATION"
  })
  void shapes(String token, Shape shape) {
    assertEquals(shape, ENGLISH.word(token).shape());
  }

  @ParameterizedTest
  @CsvSource({"NATO, true", "GPUs, true", "R&D, true", "A, false", "Nato, false", "LONDON, false"})
  void acronyms(String word, boolean expected) {
    assertEquals(expected, Shape.isAcronym(word));
  }

  @ParameterizedTest
  @CsvSource({"ﬁsh, fish", "mayor’s, mayor's", "tur\u00ADbine, turbine"})
  void typographyIsNormalised(String written, String text) {
    assertEquals(text, ENGLISH.word(written).text());
  }

  @Test
  void aMemoRunsOnceForEachSpelling() {
    List<String> asked = new ArrayList<>();
    WordMemo<Boolean> memo = new WordMemo<>(word -> asked.add(word.text()));
    ENGLISH.words("wind and wind").forEach(memo::get);
    assertEquals(List.of("wind", "and"), asked);
  }
}
