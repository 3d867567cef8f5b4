package keyphrases.lucene;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import keyphrases.util.Internal;
import org.apache.lucene.analysis.AbstractAnalysisFactory;
import org.apache.lucene.analysis.AnalysisSPILoader;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.TokenizerFactory;
import org.apache.lucene.util.AttributeFactory;
import org.apache.lucene.util.ClasspathResourceLoader;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;
import org.jspecify.annotations.Nullable;

/**
 * What Lucene's service loader finds under our names: stand-ins that hand over to the factories.
 *
 * <p>Solr registers the names in its {@code lib} folders first. If it has a module to add, it then
 * closes that class loader for a new one, but the names keep their classes, which can load no
 * others. So a stand-in uses only classes that its static initializer has loaded, and after such a
 * change it takes the factory from the core's resource loader.
 */
@Internal
public final class SpiNames {
  private SpiNames() {}

  /** {@code keyphraseText}. */
  public static final class Text extends TokenizerFactory implements ResourceLoaderAware {
    public static final String NAME = TextTokenizerFactory.NAME;

    private static final Target<TokenizerFactory> TARGET =
        new Target<>(TokenizerFactory.class, TextTokenizerFactory.class.getName());

    private @Nullable TokenizerFactory factory;

    public Text(Map<String, String> args) {
      super(args);
      factory = TARGET.ifLoadable(getOriginalArgs());
    }

    public Text() {
      throw defaultCtorException();
    }

    @Override
    public void inform(ResourceLoader loader) throws IOException {
      factory = TARGET.informed(factory, getOriginalArgs(), loader);
    }

    @Override
    public Tokenizer create(AttributeFactory attributes) {
      return Objects.requireNonNull(factory, "inform was not called").create(attributes);
    }
  }

  /** {@code keyphrasePos}. */
  public static final class PartOfSpeech extends Filter {
    public static final String NAME = PartOfSpeechFilterFactory.NAME;

    private static final Target<TokenFilterFactory> TARGET =
        new Target<>(TokenFilterFactory.class, PartOfSpeechFilterFactory.class.getName());

    public PartOfSpeech(Map<String, String> args) {
      super(TARGET, args);
    }

    public PartOfSpeech() {
      super(TARGET, new HashMap<>());
      throw defaultCtorException();
    }
  }

  /** {@code keyphrase}. */
  public static final class Keyphrases extends Filter {
    public static final String NAME = KeyphraseFilterFactory.NAME;

    private static final Target<TokenFilterFactory> TARGET =
        new Target<>(TokenFilterFactory.class, KeyphraseFilterFactory.class.getName());

    public Keyphrases(Map<String, String> args) {
      super(TARGET, args);
    }

    public Keyphrases() {
      super(TARGET, new HashMap<>());
      throw defaultCtorException();
    }
  }

  abstract static class Filter extends TokenFilterFactory implements ResourceLoaderAware {
    private final Target<TokenFilterFactory> target;
    private @Nullable TokenFilterFactory factory;

    Filter(Target<TokenFilterFactory> target, Map<String, String> args) {
      super(args);
      this.target = target;
      factory = target.ifLoadable(getOriginalArgs());
    }

    @Override
    public void inform(ResourceLoader loader) throws IOException {
      factory = target.informed(factory, getOriginalArgs(), loader);
    }

    @Override
    public TokenStream create(TokenStream input) {
      return Objects.requireNonNull(factory, "inform was not called").create(input);
    }
  }

  /** A factory's class, by name. */
  record Target<T extends AbstractAnalysisFactory>(Class<T> kind, String name) {
    /** The factory, which checks its arguments; null if our class loader has been closed. */
    @Nullable T ifLoadable(Map<String, String> args) {
      boolean closed = Target.class.getResource("/" + name.replace('.', '/') + ".class") == null;
      return closed ? null : create(new ClasspathResourceLoader(Target.class), args);
    }

    T informed(@Nullable T known, Map<String, String> args, ResourceLoader loader)
        throws IOException {
      T factory = known != null ? known : create(loader, args);
      ((ResourceLoaderAware) factory).inform(loader);
      return factory;
    }

    private T create(ResourceLoader loader, Map<String, String> args) {
      return AnalysisSPILoader.newFactoryClassInstance(
          loader.findClass(name, kind), new HashMap<>(args));
    }
  }
}
