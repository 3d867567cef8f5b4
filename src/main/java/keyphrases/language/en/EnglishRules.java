package keyphrases.language.en;

import keyphrases.analysis.Grammar;
import keyphrases.analysis.Morphology;
import keyphrases.analysis.lexicon.Lexicon;
import keyphrases.language.LanguageRules;
import keyphrases.resource.LanguageFiles;

/** The rules for {@code morphology=english}. */
public final class EnglishRules implements LanguageRules {
  @Override
  public String name() {
    return "english";
  }

  @Override
  public Morphology morphology(LanguageFiles files, Lexicon lexicon) {
    return new EnglishMorphology(files, lexicon);
  }

  @Override
  public Grammar grammar(LanguageFiles files) {
    return new EnglishGrammar(files);
  }
}
