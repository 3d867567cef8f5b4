package keyphrases.analysis;

import java.io.IOException;
import java.io.StringWriter;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.SentenceAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.util.AttributeFactory;
import org.jspecify.annotations.Nullable;

/**
 * Emits words and punctuation with their sentence's number, keeping terms such as {@code COVID-19}
 * and {@code C++} whole. Offsets point into the original, markup included.
 */
public final class TextTokenizer extends Tokenizer {
  /** The type of a word or mark. The {@code keyphrase} filter tags such tokens itself. */
  public static final String UNTAGGED = "<UNTAGGED>";

  /** The type of an address, a handle, or the start of something too long to be a word. */
  public static final String OPAQUE = "<OPAQUE>";

  private static final int TOKENS_AT_ONCE = 256;

  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);
  private final TypeAttribute type = addAttribute(TypeAttribute.class);
  private final SentenceAttribute sentenceIndex = addAttribute(SentenceAttribute.class);

  private final Language language;
  private final boolean html;
  private final Tokens tokens = new Tokens(0);
  private @Nullable Scanner scanner;
  private int length;
  private int next;
  private int sentence;

  /**
   * Makes a tokenizer.
   *
   * @param html whether to drop markup and decode entities
   */
  public TextTokenizer(AttributeFactory factory, Language language, boolean html) {
    super(factory);
    this.language = language;
    this.html = html;
  }

  @Override
  public boolean incrementToken() throws IOException {
    if (next == tokens.size && !scanMore()) {
      return false;
    }
    clearAttributes();
    sentence += tokens.breaks[next] ? 1 : 0;
    sentenceIndex.setSentenceIndex(sentence);
    Word word = tokens.words[next];
    term.append(word.text());
    type.setType(word.shape() == Shape.OPAQUE ? OPAQUE : UNTAGGED);
    offsets.setOffset(correctOffset(tokens.starts[next]), correctOffset(tokens.ends[next]));
    next++;
    return true;
  }

  private boolean scanMore() throws IOException {
    if (scanner == null) {
      StringWriter text = new StringWriter();
      length = (int) input.transferTo(text);
      scanner = new Scanner(language, PlainText.of(text.toString(), html), tokens);
    }
    tokens.clear();
    next = 0;
    scanner.scan(TOKENS_AT_ONCE);
    return tokens.size > 0;
  }

  @Override
  public void end() throws IOException {
    super.end();
    offsets.setOffset(correctOffset(length), correctOffset(length));
  }

  @Override
  public void reset() throws IOException {
    super.reset();
    scanner = null;
    tokens.clear();
    length = 0;
    next = 0;
    sentence = -1;
  }

  @Override
  public void close() throws IOException {
    super.close();
    scanner = null;
  }
}
