package keyphrases.embedding;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Random;
import keyphrases.Damage;
import org.junit.jupiter.api.Test;

class WordVectorsTest {
  private static final String GLOVE = "wind 2 0 0\nCafé 0 0.5 0\ntower 0 -3 4\n";

  private static WordVectors read(String text, int maxWords) throws IOException {
    return WordVectors.read("test", new BufferedReader(new StringReader(text)), maxWords);
  }

  private static void assertRefused(String message, String text) {
    assertEquals(
        message, assertThrows(IllegalArgumentException.class, () -> read(text, 9)).getMessage());
  }

  @Test
  void aTextIsTheMeanOfItsWordsWithTheRarerOnesWeighingMore() throws IOException {
    WordVectors vectors = read(GLOVE, 9);
    assertArrayEquals(new float[] {0, -0.6f, 0.8f}, vectors.embed("the Tower!", 9), 1e-6f);
    assertArrayEquals(
        Vectors.normalize(new float[] {1 / 101f, 2 / 102f, 0}),
        vectors.embed("wind-café", 9),
        1e-6f);
    assertArrayEquals(new float[3], vectors.embed("nothing known", 9));
  }

  @Test
  void keepsToItsLimits() throws IOException {
    assertArrayEquals(new float[] {1, 0, 0}, read(GLOVE, 9).embed("a wind tower", 2));
    assertArrayEquals(new float[3], read("3 3\n" + GLOVE, 2).embed("tower", 9));
  }

  @Test
  void readsTheFormsThatFilesComeIn() throws IOException {
    WordVectors clean = read(GLOVE, 9);
    for (String text :
        List.of(
            "3 3\n" + GLOVE.replace("\n", " \n"),
            "\uFEFF3 3\r\n" + GLOVE.replace("\n", "\r\n"),
            "\uFEFF" + GLOVE.strip(),
            "\n" + GLOVE.replace("\n", "\n \n"),
            GLOVE.replace(' ', '\t').replace("0.5", "5E-1"),
            GLOVE + ". . . 1 1 1\n\u00a0 1 1 1\nTOWER 1 1 1\n")) {
      assertArrayEquals(
          clean.embed("wind café tower", 9), read(text, 9).embed("wind café tower", 9), text);
    }
  }

  @Test
  void theFingerprintFollowsTheVectors() throws IOException {
    String fingerprint = read(GLOVE, 9).fingerprint();
    assertEquals(fingerprint, read("3 3\n" + GLOVE, 9).fingerprint());
    assertNotEquals(fingerprint, read(GLOVE.replace("-3", "3"), 9).fingerprint());
    assertNotEquals(fingerprint, read(GLOVE.replace("wind", "gale"), 9).fingerprint());
  }

  @Test
  void namesTheLineAndTheCause() {
    assertRefused("the file holds no vector", "\n");
    assertRefused("line 4: expected 3 numbers, found 2", GLOVE + "sea 1 2");
    assertRefused("line 4: expected 3 numbers, found 4", GLOVE + "sea 1 2 3 4");
    assertRefused("line 2: '0,5' is not a number such as -0.25", GLOVE.replace('.', ','));
    assertRefused("line 1: 'NaN' is not a number such as -0.25", "wind 1 NaN");
    assertRefused("line 4: the file ends after 3 of its 5 words", "5 3\n" + GLOVE);
    String format = "line 1: expected a word and 2 to 10000 numbers, separated by spaces";
    assertRefused(format, GLOVE.replace(' ', ','));
    assertRefused(format, "1 999999999\n");
  }

  @Test
  void aDamagedFileIsReadOrRefused() throws IOException {
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 5000; i++) {
      String text = Damage.of(i % 2 == 0 ? GLOVE : "3 3\n" + GLOVE, " \t\n\r\0-.,e9\ud800", random);
      try {
        double length = Vectors.length(read(text, 9).embed("wind café tower", 9));
        assertTrue(length == 0 || Math.abs(length - 1) < 1e-6, text);
      } catch (IllegalArgumentException e) {
        assertTrue(e.getMessage().startsWith("line "), e.toString());
        refused++;
      }
    }
    assertTrue(refused > 1000 && refused < 5000);
  }
}
