package keyphrases.lucene;

import keyphrases.analysis.Language;
import keyphrases.language.Languages;
import keyphrases.resource.Resources;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;

/** Our tokenizer and tagger, for English. */
public final class TextAnalyzer extends Analyzer {
  private static final Language ENGLISH = Languages.load("en", Resources.ofFileSystem());

  @Override
  protected TokenStreamComponents createComponents(String field) {
    Tokenizer tokenizer =
        new TextTokenizer(TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY, ENGLISH, true);
    return new TokenStreamComponents(tokenizer, new PartOfSpeechFilter(tokenizer, ENGLISH));
  }
}
