package keyphrases.analysis.lexicon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import keyphrases.analysis.lexicon.Lexicon.Usage;
import keyphrases.resource.Resource;
import keyphrases.settings.SettingException;
import org.junit.jupiter.api.Test;

class LexiconTest {
  private static final Usage STREET = new Usage("Straße", 90, 200, 99, 98, 0, 0, 0);

  private static Lexicon written(long documents, Usage word) throws IOException {
    StringWriter file = new StringWriter();
    Lexicon.write(documents, 5000, List.of(word), file);
    return Lexicon.read(new Resource("lexicon.tsv", file.toString().getBytes(UTF_8)));
  }

  @Test
  void readsWhatItWrote() throws IOException {
    Lexicon lexicon = written(100, STREET);
    assertEquals(STREET, lexicon.usage("straße"));
    assertFalse(lexicon.usage("gasse").isKnown());
  }

  @Test
  void aNounIsAsCommonAsItsUsualForm() throws IOException {
    Usage plural =
        written(100, STREET).usage("strassen", Reading.of("strasse", "Straße").with(Reading.NOUN));
    assertEquals(new Usage("Strassen", 90, 200, 99, 98, 0, 0, 0), plural);
  }

  @Test
  void oneOfNoTextIsRefused() {
    assertThrows(SettingException.class, () -> written(0, STREET));
  }
}
