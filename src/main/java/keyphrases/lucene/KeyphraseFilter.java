package keyphrases.lucene;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import keyphrases.analysis.TextTooLongException;
import keyphrases.corpus.WordStatistics;
import keyphrases.extract.Extraction;
import keyphrases.extract.Keyphrase;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.extract.Occurrence;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.payloads.PayloadHelper;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PayloadAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a field's tokens with its best phrases, one token each, in text order. A token has the
 * offsets of its phrase's first occurrence, and the score as a float payload, which {@link
 * PayloadHelper#decodeFloat} reads.
 *
 * <p>An exception would cost the document, so for a text past {@code maxTextLength} or {@code
 * maxDistinctWords} it emits the one token {@link #TOO_LONG} or {@link #TOO_MANY_WORDS}, which can
 * be searched for.
 */
public final class KeyphraseFilter extends TokenFilter {
  /** The type of each phrase. */
  public static final String TYPE = "keyphrase";

  /** Stands for the phrases of a text that is past {@code maxTextLength}. */
  public static final String TOO_LONG = "[keyphrase_error: longer than maxTextLength]";

  public static final String TOO_MANY_WORDS = "[keyphrase_error: more than maxDistinctWords]";

  private record Token(Keyphrase keyphrase, Occurrence place) {}

  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);
  private final PayloadAttribute payload = addAttribute(PayloadAttribute.class);
  private final TypeAttribute type = addAttribute(TypeAttribute.class);

  private final KeyphraseExtractor extractor;
  private final WordStatistics statistics;
  private @Nullable Iterator<Token> tokens;

  public KeyphraseFilter(
      TokenStream input, KeyphraseExtractor extractor, WordStatistics statistics) {
    super(input);
    this.extractor = extractor;
    this.statistics = statistics;
    // A stream's attributes must all be there before it is consumed.
    addAttribute(PositionIncrementAttribute.class);
  }

  @Override
  public boolean incrementToken() throws IOException {
    if (tokens == null) {
      tokens = extract().iterator();
    }
    if (!tokens.hasNext()) {
      return false;
    }
    Token token = tokens.next();
    clearAttributes();
    term.append(token.keyphrase.phrase());
    offsets.setOffset(token.place.start(), token.place.end());
    payload.setPayload(new BytesRef(PayloadHelper.encodeFloat(token.keyphrase.score())));
    type.setType(TYPE);
    return true;
  }

  private List<Token> extract() throws IOException {
    Extraction extraction;
    try {
      extraction = extractor.extract(input, statistics);
    } catch (TextTooLongException e) {
      while (input.incrementToken()) {
        // Drained, so that the stream's final offset is right.
      }
      return List.of(
          new Token(
              new Keyphrase(e.hasTooManyWords() ? TOO_MANY_WORDS : TOO_LONG, 0),
              new Occurrence(0, 0, 0)));
    }
    List<Token> found = new ArrayList<>();
    for (int i = 0; i < extraction.keyphrases().size(); i++) {
      found.add(new Token(extraction.keyphrases().get(i), extraction.occurrences(i).get(0)));
    }
    found.sort(Comparator.comparingInt(token -> token.place.start()));
    return found;
  }

  @Override
  public void reset() throws IOException {
    super.reset();
    tokens = null;
  }
}
