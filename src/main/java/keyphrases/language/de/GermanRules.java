package keyphrases.language.de;

import keyphrases.analysis.Grammar;
import keyphrases.analysis.Morphology;
import keyphrases.analysis.lexicon.Lexicon;
import keyphrases.language.LanguageRules;
import keyphrases.resource.LanguageFiles;

/** The rules for {@code morphology=german}. */
public final class GermanRules implements LanguageRules {
  @Override
  public String name() {
    return "german";
  }

  @Override
  public Morphology morphology(LanguageFiles files, Lexicon lexicon) {
    return new GermanMorphology(files, lexicon);
  }

  @Override
  public Grammar grammar(LanguageFiles files) {
    return new GermanGrammar(files);
  }
}
