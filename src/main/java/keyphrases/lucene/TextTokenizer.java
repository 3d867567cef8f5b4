package keyphrases.lucene;

import java.io.IOException;
import java.io.StringWriter;
import java.util.function.Supplier;
import keyphrases.analysis.Language;
import keyphrases.analysis.Shape;
import keyphrases.analysis.StreamReader;
import keyphrases.analysis.TextReader;
import keyphrases.analysis.Word;
import keyphrases.analysis.markup.PlainText;
import keyphrases.memory.Claim;
import keyphrases.memory.Footprint;
import keyphrases.memory.OverBudgetException;
import keyphrases.util.Internal;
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
@Internal
public final class TextTokenizer extends Tokenizer {
  /** The type of a word or mark. The {@code keyphrase} filter tags such tokens itself. */
  public static final String UNTAGGED = StreamReader.UNTAGGED;

  /** The type of an address, a handle, or the start of something too long to be a word. */
  public static final String OPAQUE = StreamReader.OPAQUE;

  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);
  private final TypeAttribute type = addAttribute(TypeAttribute.class);
  private final SentenceAttribute sentenceIndex = addAttribute(SentenceAttribute.class);

  private final Language language;
  private final boolean html;
  private final Supplier<Claim> claims;

  private Claim claim = Claim.UNLIMITED;
  private @Nullable TextReader reader;
  private int batchSize;
  private int length;
  private int next;
  private int sentence;

  /**
   * Makes a tokenizer.
   *
   * @param html whether to drop markup and decode entities
   */
  public TextTokenizer(AttributeFactory factory, Language language, boolean html) {
    this(factory, language, html, () -> Claim.UNLIMITED);
  }

  TextTokenizer(AttributeFactory factory, Language language, boolean html, Supplier<Claim> claims) {
    super(factory);
    this.claims = claims;
    this.language = language;
    this.html = html;
  }

  @Override
  public boolean incrementToken() throws IOException {
    if (reader == null) {
      String text = readAll();
      length = text.length();
      reader = new TextReader(language, PlainText.of(text, html));
    }
    if (next == batchSize) {
      batchSize = reader.nextBatch();
      next = 0;
    }
    if (batchSize == 0) {
      return false;
    }
    clearAttributes();
    sentence += reader.opensSentence(next) ? 1 : 0;
    sentenceIndex.setSentenceIndex(sentence);
    Word word = reader.word(next);
    term.append(word.text());
    type.setType(word.shape() == Shape.OPAQUE ? OPAQUE : UNTAGGED);
    offsets.setOffset(
        correctOffset(reader.startOffset(next)), correctOffset(reader.endOffset(next)));
    next++;
    return true;
  }

  /** The text is held until the stream is closed, so a large one waits for its turn. */
  private String readAll() throws IOException {
    claim.close();
    claim = claims.get();
    StringWriter text =
        new StringWriter() {
          @Override
          public void write(char[] chars, int offset, int count) {
            try {
              claim.keep(Footprint.BUFFERED_CHARACTER * count);
            } catch (OverBudgetException alone) {
              // It has its turn, and a tokenizer cannot refuse a text without losing the document.
            }
            super.write(chars, offset, count);
          }
        };
    input.transferTo(text);
    return text.toString();
  }

  @Override
  public void end() throws IOException {
    super.end();
    offsets.setOffset(correctOffset(length), correctOffset(length));
  }

  @Override
  public void reset() throws IOException {
    super.reset();
    reader = null;
    batchSize = 0;
    length = 0;
    next = 0;
    sentence = -1;
  }

  @Override
  public void close() throws IOException {
    reader = null;
    claim.close();
    super.close();
  }
}
