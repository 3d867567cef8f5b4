package keyphrases.lucene;

import keyphrases.analysis.Language;
import keyphrases.language.Languages;
import keyphrases.resource.Resources;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;

/** {@link TextTokenizer} with {@link PartOfSpeechFilter}: tagged words and punctuation. */
public final class TextAnalyzer extends Analyzer {
  private final Language language;

  /** For English. */
  public TextAnalyzer() {
    this(Languages.load("en", Resources.ofFileSystem()));
  }

  public TextAnalyzer(Language language) {
    this.language = language;
  }

  @Override
  protected TokenStreamComponents createComponents(String field) {
    Tokenizer tokenizer =
        new TextTokenizer(TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY, language, true);
    return new TokenStreamComponents(tokenizer, new PartOfSpeechFilter(tokenizer, language));
  }
}
