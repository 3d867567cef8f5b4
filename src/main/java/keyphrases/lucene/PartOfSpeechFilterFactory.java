package keyphrases.lucene;

import static keyphrases.settings.ExtractionSettings.LANGUAGE;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import keyphrases.analysis.Language;
import keyphrases.language.Languages;
import keyphrases.resource.Resources;
import keyphrases.settings.Settings;
import keyphrases.util.Internal;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;
import org.jspecify.annotations.Nullable;

/**
 * Factory for {@link PartOfSpeechFilter}.
 *
 * <pre>{@code <filter name="keyphrasePos" language="en"/>}</pre>
 */
@Internal
public final class PartOfSpeechFilterFactory extends TokenFilterFactory
    implements ResourceLoaderAware {
  public static final String NAME = "keyphrasePos";

  private final String code;
  private @Nullable Language language;

  public PartOfSpeechFilterFactory(Map<String, String> args) {
    super(args);
    code = Settings.of(List.of(LANGUAGE), args).get(LANGUAGE);
  }

  /** For the service loader alone. */
  public PartOfSpeechFilterFactory() {
    throw defaultCtorException();
  }

  @Override
  public void inform(ResourceLoader loader) {
    language = PartOfSpeechFilter.withTagger(Languages.load(code, Resources.of(loader)));
  }

  @Override
  public TokenStream create(TokenStream input) {
    return new PartOfSpeechFilter(input, Objects.requireNonNull(language, "inform was not called"));
  }
}
