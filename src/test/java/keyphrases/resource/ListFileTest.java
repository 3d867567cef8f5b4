package keyphrases.resource;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class ListFileTest {
  @Test
  void wordsEndAtSpacesAndSeparators() {
    String list = "# a comment\nthe, an; of | another\n- 2,4-D dell'\n";
    assertEquals(
        List.of("the", "an", "of", "2,4-D", "dell'"),
        ListFile.words(new Resource("words.txt", list.getBytes(UTF_8))));
  }
}
