package keyphrases.solr;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** Shows a test what extraction reads: it counts one word, and fails on another. */
public final class ProbeFilterFactory extends TokenFilterFactory {
  static final String COUNTED = "tally";
  static final String FATAL = "landmine";
  static final AtomicInteger seen = new AtomicInteger();

  public ProbeFilterFactory(Map<String, String> args) {
    super(args);
  }

  /** Makes the filter's chain the plugin's analyzer. No field is indexed with it. */
  static TestConfig addTo(TestConfig config) {
    return config
        .setting("analyzer", "probe")
        .addToSchema(
            """
            <fieldType name="probe" class="solr.TextField"><analyzer>
              <tokenizer name="keyphraseText"/><filter name="keyphrasePos"/>
              <filter class="keyphrases.solr.ProbeFilterFactory"/>
            </analyzer></fieldType>
            """);
  }

  @Override
  public TokenStream create(TokenStream input) {
    return new TokenFilter(input) {
      private final CharTermAttribute term = addAttribute(CharTermAttribute.class);

      @Override
      public boolean incrementToken() throws IOException {
        if (!input.incrementToken()) {
          return false;
        }
        switch (term.toString()) {
          case COUNTED -> seen.incrementAndGet();
          case FATAL -> throw new IllegalStateException("stepped on a " + FATAL);
          default -> {}
        }
        return true;
      }
    };
  }
}
