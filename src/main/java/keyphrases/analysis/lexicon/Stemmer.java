package keyphrases.analysis.lexicon;

import java.lang.reflect.Constructor;
import keyphrases.resource.LanguageFiles;
import org.tartarus.snowball.SnowballStemmer;

/** The Snowball stemmer that a language names. Thread-safe, as Snowball's own classes are not. */
public final class Stemmer {
  private final Constructor<? extends SnowballStemmer> constructor;

  public Stemmer(LanguageFiles files) {
    try {
      constructor =
          Class.forName("org.tartarus.snowball.ext." + files.property("stemmer") + "Stemmer")
              .asSubclass(SnowballStemmer.class)
              .getConstructor();
    } catch (ReflectiveOperationException e) {
      throw files.reject("stemmer", "one of Lucene's Snowball stemmers, such as Italian");
    }
  }

  public String stem(String lowerCase) {
    try {
      SnowballStemmer stemmer = constructor.newInstance();
      stemmer.setCurrent(lowerCase);
      stemmer.stem();
      return stemmer.getCurrent();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
