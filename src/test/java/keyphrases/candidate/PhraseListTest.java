package keyphrases.candidate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import keyphrases.analysis.Analysed;
import keyphrases.analysis.Language;
import keyphrases.analysis.PhraseKey;
import keyphrases.resource.Resource;
import org.junit.jupiter.api.Test;

class PhraseListTest {
  private static final Language ENGLISH = Analysed.language("en");

  private static List<Resource> file(String text) {
    return List.of(new Resource("list.txt", text.getBytes(UTF_8)));
  }

  private static PhraseKey key(String phrase) {
    return PhraseKey.of(ENGLISH.words(phrase));
  }

  @Test
  void anEntryInLowerCaseMatchesAnAcronymButNotTheReverse() {
    PhraseList list = PhraseList.of(file("ice\nWHO"), ENGLISH);
    assertTrue(list.contains(key("ICE")) && list.contains(key("WHO")));
    assertFalse(list.contains(key("who")));
  }

  @Test
  void aHeadingMatchesAsTextsWriteItUnlessTwoWould() {
    PhraseList list =
        PhraseList.ofVocabulary(
            file("Control, Rent\nMercury (Planet)\nMercury (Element)"), ENGLISH);
    assertEquals("Control, Rent", list.spelling(key("rent controls")));
    assertNull(list.spelling(key("mercury")));
  }

  @Test
  void aChainOfSynonymsLeadsToItsEnd() {
    PhraseList list = PhraseList.ofSynonyms(file("boat => ship\nship => vessel"), ENGLISH);
    assertEquals("vessel", list.spelling(key("boats")));
  }
}
