package keyphrases.candidate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import keyphrases.analysis.tagger.Tag;
import keyphrases.settings.SettingException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TagPatternTest {
  private static final List<Tag> TAGS = List.of(Tag.ADJ, Tag.NOUN, Tag.PROPN, Tag.ADP, Tag.LINK);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(ADJ|NOUN)* NOUN",
        "(ADJ* NOUN+ ADP)? ADJ* NOUN+",
        "ADJ* (NOUN|PROPN+) (LINK+ NOUN)?"
      })
  void agreesWithARegularExpression(String pattern) {
    TagPattern automaton = new TagPattern(pattern);
    Pattern twin =
        Pattern.compile(
            pattern
                .replace("NOUN", "(NOUN|PROPN)")
                .replace("ADP", "(ADP|LINK)")
                .replaceAll("[A-Z]+", "($0,)")
                .replace(" ", ""));
    Random random = new Random(1);
    for (int round = 0; round < 1000; round++) {
      StringBuilder tags = new StringBuilder();
      int state = TagPattern.START;
      for (int length = 0; length < 6; length++) {
        Tag tag = TAGS.get(random.nextInt(TAGS.size()));
        tags.append(tag).append(',');
        state = state == TagPattern.DEAD ? state : automaton.step(state, tag);
        assertEquals(
            twin.matcher(tags).matches(),
            state != TagPattern.DEAD && automaton.accepts(state),
            tags::toString);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"NOUNS", "(NOUN", "* NOUN", "NOUN |"})
  void aFaultyOneIsRefused(String pattern) {
    assertThrows(SettingException.class, () -> new TagPattern(pattern));
  }
}
