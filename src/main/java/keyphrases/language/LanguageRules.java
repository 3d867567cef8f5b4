package keyphrases.language;

import keyphrases.analysis.Grammar;
import keyphrases.analysis.Morphology;
import keyphrases.analysis.lexicon.Lexicon;
import keyphrases.resource.LanguageFiles;

/**
 * The code that a language needs beyond its files. Implementations are found by {@link
 * java.util.ServiceLoader}, on the class loader of this interface.
 */
public interface LanguageRules {
  /** The value of {@code morphology} in the {@code language.properties} that wants these rules. */
  String name();

  Morphology morphology(LanguageFiles files, Lexicon lexicon);

  Grammar grammar(LanguageFiles files);
}
