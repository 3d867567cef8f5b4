package keyphrases.lucene;

import static keyphrases.settings.ExtractionSettings.HTML;
import static keyphrases.settings.ExtractionSettings.LANGUAGE;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import keyphrases.analysis.Language;
import keyphrases.language.Languages;
import keyphrases.memory.MemoryBudget;
import keyphrases.resource.Resources;
import keyphrases.settings.Settings;
import keyphrases.util.Internal;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.TokenizerFactory;
import org.apache.lucene.util.AttributeFactory;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;
import org.jspecify.annotations.Nullable;

/**
 * Factory for {@link TextTokenizer}.
 *
 * <pre>{@code <tokenizer name="keyphraseText" language="en" html="true"/>}</pre>
 */
@Internal
public final class TextTokenizerFactory extends TokenizerFactory implements ResourceLoaderAware {
  public static final String NAME = "keyphraseText";

  private final Settings settings;
  private @Nullable Language language;

  public TextTokenizerFactory(Map<String, String> args) {
    super(args);
    settings = Settings.of(List.of(LANGUAGE, HTML), args);
  }

  /** For the service loader alone. */
  public TextTokenizerFactory() {
    throw defaultCtorException();
  }

  @Override
  public void inform(ResourceLoader loader) {
    language = Languages.load(settings.get(LANGUAGE), Resources.of(loader));
  }

  @Override
  public Tokenizer create(AttributeFactory factory) {
    return new TextTokenizer(
        factory,
        Objects.requireNonNull(language, "inform was not called"),
        settings.get(HTML),
        MemoryBudget.JVM::forDocument);
  }
}
