package keyphrases.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhraseKeyTest {
  private static final Language ENGLISH = Analysed.language("en");

  private static PhraseKey key(String phrase) {
    return PhraseKey.of(ENGLISH.words(phrase));
  }

  @ParameterizedTest
  @CsvSource({"wind turbine, Wind-Turbines", "U.S. army, US Army", "child, children"})
  void numberCaseAndHyphensDoNotCount(String one, String other) {
    assertEquals(key(one), key(other));
  }

  @ParameterizedTest
  @CsvSource({"wind turbine, turbine wind", "IT support, it supports", "3.5, 35"})
  void orderAcronymsAndDigitsDo(String one, String other) {
    assertNotEquals(key(one), key(other));
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "de", "fr"})
  void aTablesKeysAreThoseOfTheWords(String code) {
    Language language = Analysed.language(code);
    ToLongFunction<String> keys = PhraseKey.wordsOfTokens(language);
    Random random = new Random(1);
    for (int round = 0; round < 50; round++) {
      List<Word> words =
          language.words(Analysed.randomText(random)).stream()
              .filter(word -> word.shape().isWord())
              .toList();
      String phrase = words.stream().map(Word::text).collect(Collectors.joining(" "));
      assertEquals(PhraseKey.of(words).words(), keys.applyAsLong(phrase), phrase);
    }
  }
}
