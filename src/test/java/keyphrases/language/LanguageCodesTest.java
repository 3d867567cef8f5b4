package keyphrases.language;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageCodesTest {
  @ParameterizedTest
  @CsvSource({
    "de, de", "DE, de", "de-CH, de", "de_AT.UTF-8, de", "' de ', de", "ger, de", "deu, de",
    "German, de", "Deutsch, de", "fre, fr", "FRA, fr", "Français, fr", "eng, en", "jpn, ja",
    "日本語, ja", "gsw, gsw", "'', ''", "unknown, ''", "../de, ''", "d, ''"
  })
  void readsTheWaysInWhichArchivesNameALanguage(String name, String code) {
    assertEquals(code, LanguageCodes.of(name));
  }
}
