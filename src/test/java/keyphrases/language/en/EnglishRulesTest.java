package keyphrases.language.en;

import static org.junit.jupiter.api.Assertions.assertEquals;

import keyphrases.analysis.Analysed;
import keyphrases.analysis.tagger.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnglishRulesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          They fear [climate-change]. | climate change
          They treat [diabetes]. | diabetes
          They help [children]. | child
          They buy [GPUs]. | GPU
          They guard the [rights of children]. | rights of children
          """)
  void citationForms(String sentence, String form) {
    assertEquals(form, Analysed.citationForm("en", sentence));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The virus H5N1 spreads. | H5N1 | PROPN
          The Bank of England said so. | of | LINK
          They saw Russian troops. | Russian | ADJ
          They left in May. | May | X
          They met Theresa May. | May | PROPN
          Oil prices rose. | rose | VERB
          They want a tax cut. | cut | NOUN
          """)
  void tags(String sentence, String word, Tag tag) {
    assertEquals(tag, Analysed.tag("en", sentence, word));
  }
}
