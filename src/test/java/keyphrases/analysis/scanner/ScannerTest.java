package keyphrases.analysis.scanner;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import keyphrases.analysis.Analysed;
import keyphrases.analysis.markup.PlainText;
import keyphrases.resource.LanguageFiles;
import keyphrases.resource.Resources;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScannerTest {
  private static TokenRules rules(String code) {
    LanguageFiles files = new LanguageFiles(code, Resources.ofFileSystem(), Optional::empty);
    return new TokenRules(files, files.words(LanguageFiles.STOP_WORDS));
  }

  private static List<String> tokens(TokenRules rules, String text) {
    List<String> tokens = new ArrayList<>();
    TokenBatch batch = new TokenBatch();
    Scanner scanner = new Scanner(rules, PlainText.of(text), batch);
    for (scanner.next(); batch.size() > 0; scanner.next()) {
      for (int i = 0; i < batch.size(); i++) {
        String token = text.substring(batch.start(i), batch.end(i));
        assertTrue(
            batch.isAddress(i)
                || batch.hash(i) == SpellingHash.of(token.toCharArray(), 0, token.length()),
            token);
        tokens.add(token);
      }
    }
    return tokens;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      en | Dr. Ash's C++ code. | Dr. Ash's C++ code .
      en | (see https://example.org/a). | ( see https://example.org/a ) .
      en | on 18. May | on 18 . May
      de | am 18. Mai, Ärzt*innen | am 18. Mai , Ärzt*innen
      fr | de l'énergie chez L'Oréal | de l' énergie chez L'Oréal
      """)
  void aLanguagesRulesMoveTheEnds(String code, String text, String expected) {
    assertEquals(expected, String.join(" ", tokens(rules(code), text)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "de", "fr"})
  void onlySpaceIsLost(String code) {
    TokenRules rules = rules(code);
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      String text = Analysed.randomText(random);
      assertEquals(withoutSpace(text), withoutSpace(String.join("", tokens(rules, text))));
    }
  }

  private static String withoutSpace(String text) {
    return text.replaceAll("[\\s\\p{Cf}]", "");
  }
}
