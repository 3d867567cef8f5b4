package keyphrases.lucene;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import keyphrases.analysis.Language;
import keyphrases.analysis.Word;
import keyphrases.settings.ExtractionSettings;
import keyphrases.util.Internal;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.SentenceAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.jspecify.annotations.Nullable;

/**
 * Sets each token's type to the tag that the language's OpenNLP model gives it, uncorrected. It
 * reads a sentence ahead, as {@link SentenceAttribute} marks them.
 */
@Internal
public final class PartOfSpeechFilter extends TokenFilter {
  /** A stream without sentences is tagged in pieces of this many tokens. */
  private static final int MAX_SENTENCE_LENGTH = 10_000;

  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final TypeAttribute type = addAttribute(TypeAttribute.class);
  private final SentenceAttribute sentenceIndex = addAttribute(SentenceAttribute.class);

  private final Language language;

  private final List<State> sentence = new ArrayList<>();
  private List<String> tags = List.of();
  private int next;
  private @Nullable State nextSentenceStart;
  private boolean exhausted;

  public PartOfSpeechFilter(TokenStream input, Language language) {
    super(input);
    this.language = withTagger(language);
  }

  static Language withTagger(Language language) {
    if (!language.hasTagger()) {
      throw ExtractionSettings.LANGUAGE.reject(language.code(), "it names no tagger");
    }
    return language;
  }

  @Override
  public boolean incrementToken() throws IOException {
    if (next == sentence.size() && !readSentence()) {
      return false;
    }
    restoreState(sentence.get(next));
    if (!type.type().equals(TextTokenizer.OPAQUE)) {
      type.setType(tags.get(next));
    }
    next++;
    return true;
  }

  private boolean readSentence() throws IOException {
    sentence.clear();
    next = 0;
    if (nextSentenceStart != null) {
      restoreState(nextSentenceStart);
      nextSentenceStart = null;
    } else if (!advance()) {
      return false;
    }
    List<Word> words = new ArrayList<>();
    int index = sentenceIndex.getSentenceIndex();
    do {
      if (sentenceIndex.getSentenceIndex() != index || words.size() == MAX_SENTENCE_LENGTH) {
        nextSentenceStart = captureState();
        break;
      }
      sentence.add(captureState());
      words.add(language.word(term.buffer(), 0, term.length()));
    } while (advance());
    tags = language.tagNamesOf(words);
    return true;
  }

  private boolean advance() throws IOException {
    exhausted = exhausted || !input.incrementToken();
    return !exhausted;
  }

  @Override
  public void reset() throws IOException {
    super.reset();
    sentence.clear();
    next = 0;
    nextSentenceStart = null;
    exhausted = false;
  }
}
