package keyphrases.solr.reindex;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import keyphrases.solr.TestConfig;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** Lets a test act at the worst moment: when a job has read a document and not yet written it. */
public final class TripwireFilterFactory extends TokenFilterFactory {
  private static final String JOB_THREADS = "(keyphrases-reindex|updateExecutor).*";
  private static final Map<String, Runnable> actions = new ConcurrentHashMap<>();

  public TripwireFilterFactory(Map<String, String> args) {
    super(args);
  }

  static TestConfig addTo(TestConfig config) {
    return config
        .setting("analyzer", "tripwire")
        .addToSchema(
            """
            <fieldType name="tripwire" class="solr.TextField"><analyzer>
              <tokenizer name="keyphraseText"/><filter name="keyphrasePos"/>
              <filter class="keyphrases.solr.reindex.TripwireFilterFactory"/>
            </analyzer></fieldType>
            """);
  }

  /** Runs an action once, when a job or its helper extracts from a text with this word. */
  static void at(String word, Runnable action) {
    actions.put(word, action);
  }

  static boolean allTripped() {
    return actions.isEmpty();
  }

  @Override
  public TokenStream create(TokenStream input) {
    return new TokenFilter(input) {
      private final CharTermAttribute term = addAttribute(CharTermAttribute.class);

      @Override
      public boolean incrementToken() throws IOException {
        boolean more = input.incrementToken();
        if (more && Thread.currentThread().getName().matches(JOB_THREADS)) {
          Runnable action = actions.remove(term.toString());
          if (action != null) {
            action.run();
          }
        }
        return more;
      }
    };
  }
}
