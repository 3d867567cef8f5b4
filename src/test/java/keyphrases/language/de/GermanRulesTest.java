package keyphrases.language.de;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import keyphrases.analysis.Analysed;
import keyphrases.analysis.Document;
import keyphrases.analysis.tagger.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GermanRulesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Sie fahren mit [grünem Wasserstoff]. | grüner Wasserstoff
          Er hilft den [Flüchtlingen]. | Flüchtling
          Sie mag [Strassenbahnen]. | Straßenbahn
          Sie lobt die [Asyl-Politik]. | Asylpolitik
          Er lebt auf den [Kanarischen Inseln]. | Kanarische Inseln
          """)
  void citationForms(String sentence, String form) {
    assertEquals(form, Analysed.citationForm("de", sentence));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Die Polizei verhaftete Demonstranten. | verhaftete | VERB
          Er sah die verhafteten Demonstranten. | verhafteten | ADJ
          Das sagte Ursula von der Leyen. | von | LINK
          Wien – Die Regierung tagt. | Wien | X
          """)
  void tags(String sentence, String word, Tag tag) {
    assertEquals(tag, Analysed.tag("de", sentence, word));
  }

  @Test
  void neighbouringNounsAreTwoThings() {
    Document document = Analysed.text("de", "Es heißt, dass die Stadt Wohnungen baut.");
    assertFalse(document.continues(Analysed.token(document, "Wohnungen")));
  }

  @ParameterizedTest
  @CsvSource({"de, Straße", "de-CH, Strasse", "'fr,de_LI', Strasse", "'de,fr-CH', Straße"})
  void theSwissWriteNoSharpS(String setting, String form) {
    assertEquals(
        form, Analysed.language("de").morphology().regionalSpelling(setting).apply("Straße"));
  }
}
