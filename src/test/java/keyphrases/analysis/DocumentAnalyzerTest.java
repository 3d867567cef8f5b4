package keyphrases.analysis;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keyphrases.analysis.tagger.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentAnalyzerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Tenants back rent control. | tenants back rent control .
      London has new ferries. | London has new ferries .
      Harbour Ferry Prices Rise Again | harbour ferry prices rise again
      ZORBEK OPENS FACTORY. They like Zorbek. | Zorbek opens factory . they like Zorbek .
      Zorbification is near. | zorbification is near .
      """)
  void aCapitalIsLeftOnlyOnNames(String written, String expected) {
    Document document = Analysed.text("en", written);
    assertEquals(
        expected,
        IntStream.range(0, document.size())
            .mapToObj(i -> document.word(i).text())
            .collect(Collectors.joining(" ")));
  }

  @Test
  void creditsAreSilenced() {
    assertEquals(Tag.X, Analysed.tag("en", "Ferries sail. Jane Roe/Getty Images", "Roe"));
    assertEquals(Tag.PROPN, Analysed.tag("en", "Ferries sail, says Jane Roe.", "Roe"));
  }

  @Test
  void emptyPassagesKeepTheirNumbers() {
    Document document = Analysed.text("en", "wind", "", "turbine");
    assertEquals(2, document.passageOf(1));
    assertFalse(document.continues(1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "de", "fr", "it"})
  void anyTextGivesAConsistentDocument(String code) {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      String text = Analysed.randomText(random);
      Document document = Analysed.text(code, text);
      int[] counts = new int[document.types()];
      for (int i = 0; i < document.size(); i++) {
        assertTrue(document.startOffset(i) >= (i == 0 ? 0 : document.endOffset(i - 1)), text);
        assertTrue(
            document.startOffset(i) < document.endOffset(i)
                && document.endOffset(i) <= text.length(),
            text);
        assertFalse(
            document.sentenceStart(document.sentenceOf(i)) == i && document.continues(i), text);
        if (document.type(i) >= 0) {
          counts[document.type(i)]++;
          assertTrue(document.firstTokenOfType(document.type(i)) <= i, text);
        }
      }
      assertArrayEquals(
          IntStream.range(0, counts.length).map(document::countOfType).toArray(), counts, text);
    }
  }

  /** Words keep what was worked out for them, which must not show. */
  @ParameterizedTest
  @ValueSource(strings = {"en", "de", "fr"})
  void aDocumentDoesNotDependOnThoseBeforeIt(String code) {
    Random random = new Random(2);
    List<String> texts = Stream.generate(() -> Analysed.randomText(random)).limit(50).toList();
    List<String> first = texts.stream().map(text -> Analysed.text(code, text).toString()).toList();
    for (int i = texts.size() - 1; i >= 0; i--) {
      assertEquals(first.get(i), Analysed.text(code, texts.get(i)).toString());
    }
  }
}
