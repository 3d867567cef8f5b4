package keyphrases.analysis.markup;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import keyphrases.analysis.Analysed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkupTest {
  private static String chars(PlainText text) {
    return new String(text.chars(), 0, text.length());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      wa<i>ter</i> | water
      a<!-- b -->c | ac
      Z&uuml;rich &#38; Bern | Zürich & Bern
      p < 0.05, i<n and j>0 | p < 0.05, i<n and j>0
      AT&T &nothing; | AT&T &nothing;
      """)
  void markupGoesAndProseStays(String html, String plain) {
    assertEquals(plain, chars(PlainText.of(html, true)));
  }

  @Test
  void eachCharacterKnowsWhereItStood() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      String html = Analysed.randomText(random);
      PlainText text = PlainText.of(html, true);
      for (int i = 0; i < text.length(); i++) {
        String source = html.substring(text.originalStart(i), text.originalEnd(i + 1));
        String expected =
            switch (source) {
              case "<p>" -> "\u2029";
              case "&amp;" -> "&";
              default -> source;
            };
        assertEquals(
            expected.replace('\n', ' '), String.valueOf(text.chars()[i]).replace('\n', ' '), html);
      }
    }
  }
}
