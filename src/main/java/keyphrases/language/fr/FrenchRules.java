package keyphrases.language.fr;

import keyphrases.analysis.Grammar;
import keyphrases.analysis.Morphology;
import keyphrases.analysis.lexicon.Lexicon;
import keyphrases.language.LanguageRules;
import keyphrases.resource.LanguageFiles;

/** The rules for {@code morphology=french}. */
public final class FrenchRules implements LanguageRules {
  @Override
  public String name() {
    return "french";
  }

  @Override
  public Morphology morphology(LanguageFiles files, Lexicon lexicon) {
    return new FrenchMorphology(files);
  }

  @Override
  public Grammar grammar(LanguageFiles files) {
    return new FrenchGrammar(files);
  }
}
