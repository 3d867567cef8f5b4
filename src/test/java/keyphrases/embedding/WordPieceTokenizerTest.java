package keyphrases.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import org.apache.lucene.tests.util.TestUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected ids are those of Hugging Face's {@code tokenizers} 0.23.2 with the same file. */
class WordPieceTokenizerTest {
  private static final int UNKNOWN = 100;
  private static final WordPieceTokenizer TOKENIZER =
      ModelConfig.tokenizer(ModelFiles.tokenizer(), false);

  private static void assertIds(String text, int... expected) {
    assertArrayEquals(expected, TOKENIZER.tokenize(text, 1000), text);
  }

  @Test
  void accentsAndCase() {
    assertIds("Café naïve Ångström", 7668, 15743, 17076, 15687);
    assertIds("Cafe\u0301", 7668);
    assertIds("Straße İstanbul ΟΔΟΣ", 2358, 27807, 9960, 1169, 29722, 29730, 29733);
    assertIds("ﬁne x²", 1984, 2638, 1060, 10701);
  }

  @Test
  void punctuation() {
    assertIds("don’t re-use", 2123, 1521, 1056, 2128, 1011, 2224);
    assertIds("U.S. $5.00!", 1057, 1012, 1055, 1012, 1002, 1019, 1012, 4002, 999);
    assertIds("«oui»—non…", 1077, 15068, 2072, 1090, 1517, 2512, 1529);
    assertIds("a+b=c^2 5€ 3°", 1037, 1009, 1038, 1027, 1039, 1034, 1016, 1019, 30102, 1017, 7737);
  }

  @Test
  void unknownWords() {
    assertIds("unaffable xylophonically", 14477, 20961, 3468, 1060, 8516, 7361, 8747, 15004);
    assertIds("snow☃man falls 😀", UNKNOWN, 4212, UNKNOWN);
    assertIds("a".repeat(101), UNKNOWN);
  }

  @Test
  void otherScripts() {
    assertIds("東京 tower", 1879, 1755, 3578);
    assertIds("한국", 1469, 30006, 30021, 29991, 30014, 30020);
  }

  @Test
  void invisibleCharacters() {
    assertIds("soft\u00adhyphen", 3730, 10536, 8458, 2368);
    assertIds("zero\u200bwidth\0 no\u00a0break", 5717, 9148, 11927, 2232, 2053, 3338);
  }

  @Test
  void aSpecialTokenInTheTextStaysText() {
    assertArrayEquals(TOKENIZER.tokenize("[ sep ]", 9), TOKENIZER.tokenize("[SEP]", 9));
  }

  @Test
  void hugeWordsAreOneToken() {
    assertIds("x".repeat(1 << 20) + " tower", UNKNOWN, 3578);
    assertIds("tower" + "\u0301\u0323".repeat(1 << 17), 3578);
  }

  @Test
  void aCasedModelKeepsCaseAndAccents() {
    assertArrayEquals(new int[] {6, 7, 3}, cased("null").tokenize("Café cafe café", 9));
  }

  @Test
  void theFileSaysHowWordsAreCovered() {
    assertArrayEquals(new int[] {7, 8, 9, 3}, cased("null").tokenize("cafes 東京 cafess", 9));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'type': 'RobertaProcessing', 'sep': ['</s>', 2], 'cls': ['<s>', 0]}",
        "{'type': 'BertProcessing', 'sep': ['</s>', 2], 'cls': ['<s>', 0]}",
        """
        {'type': 'Sequence', 'processors': [
          {'type': 'BertProcessing', 'sep': ['</s>', 2], 'cls': ['<s>', 0]}]}
        """,
        """
        {'type': 'TemplateProcessing',
         'single': [{'SpecialToken': {'id': '<s>'}}, {'Sequence': {'id': 'A'}},
                    {'SpecialToken': {'id': '</s>'}}],
         'special_tokens': {'<s>': {'ids': [0]}, '</s>': {'ids': [2]}}}
        """
      })
  void theMarksAreThoseOfThePostProcessor(String processor) {
    assertArrayEquals(new long[] {0, 7, 2}, cased(processor).marks().around(new int[] {7}, 0, 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'type': 'ByteLevel'}",
        "{'type': 'BertProcessing', 'sep': ['</s>', 2], 'cls': ['<s>']}",
        "{'type': 'Sequence', 'processors': []}",
        "{'type': 'TemplateProcessing', 'single': [{'SpecialToken': {'id': '<s>'}}]}",
        "{'type': 'TemplateProcessing', 'single': ['$A']}"
      })
  void anUnusablePostProcessorIsRefused(String processor) {
    var e = assertThrows(IllegalArgumentException.class, () -> cased(processor));
    assertTrue(e.getMessage().startsWith("the post_processor in tokenizer.json"), e.getMessage());
  }

  /** Like MPNet's, the vocabulary holds BERT's marks beside its own. */
  private static WordPieceTokenizer cased(String postProcessor) {
    String json =
        """
        {'normalizer': {'type': 'BertNormalizer', 'lowercase': false, 'handle_chinese_chars': false},
         'pre_tokenizer': {'type': 'BertPreTokenizer'},
         'post_processor': %s,
         'model': {'type': 'WordPiece', 'unk_token': '<unk>', 'continuing_subword_prefix': '@@',
                   'max_input_chars_per_word': 5,
                   'vocab': {'<s>': 0, '[UNK]': 1, '</s>': 2, '<unk>': 3, '[CLS]': 4, '[SEP]': 5,
                             'Café': 6, 'cafe': 7, '@@s': 8, '東京': 9}}}
        """
            .formatted(postProcessor);
    return ModelConfig.tokenizer(json.replace('\'', '"').getBytes(UTF_8), false);
  }

  @Test
  void aLimitGivesAPrefixOfAnyText() {
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      String text = TestUtil.randomUnicodeString(random, 60) + "\ud800 unaffable";
      int[] all = TOKENIZER.tokenize(text, Integer.MAX_VALUE);
      int limit = 1 + random.nextInt(all.length);
      assertArrayEquals(Arrays.copyOf(all, limit), TOKENIZER.tokenize(text, limit));
      assertEquals(3468, all[all.length - 1]);
      assertFalse(Arrays.stream(all).anyMatch(id -> id == 101 || id == 102));
    }
  }
}
