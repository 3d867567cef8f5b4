package keyphrases.solr;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import keyphrases.analysis.TextTooLongException;
import keyphrases.extract.Article;
import keyphrases.extract.Extraction;
import keyphrases.extract.Keyphrase;
import keyphrases.lucene.WeightedWords;
import keyphrases.memory.Claim;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.util.Utils;
import org.apache.solr.handler.component.ResponseBuilder;

/** The articles that one search's {@code {!related}} clauses start from. */
final class Seeds {
  private static final String KNOWN = Shards.PREFIX + "seeds";

  private final ResponseBuilder rb;
  private final Map<String, Seed> known = new HashMap<>();

  private Seeds(ResponseBuilder rb) {
    this.rb = rb;
    String given = rb.req.getParams().get(KNOWN);
    if (given != null && Shards.isShard(rb)) {
      try {
        ((Map<?, ?>) Utils.fromJSONString(given))
            .forEach((key, seed) -> known.put((String) key, Seed.fromList((List<?>) seed)));
      } catch (RuntimeException | StackOverflowError e) {
        throw RequestOptions.badRequest(KNOWN + " is not as a coordinator writes it");
      }
    }
  }

  static Seeds of(ResponseBuilder rb) {
    return (Seeds) rb.req.getContext().computeIfAbsent(Seeds.class, key -> new Seeds(rb));
  }

  /** Empty if the search has no such clause. */
  static Optional<Seeds> find(ResponseBuilder rb) {
    return Optional.ofNullable((Seeds) rb.req.getContext().get(Seeds.class));
  }

  /** An indexed article. One that the handler hides is refused like one that does not exist. */
  Seed indexed(String id) throws IOException {
    String key = "id:" + id;
    if (!known.containsKey(key)) {
      known.put(
          key,
          new SeedLookUp(rb, id)
              .anywhere()
              .orElseThrow(() -> RequestOptions.badRequest("No article has the id '" + id + "'")));
    }
    return known.get(key);
  }

  /** A posted text. Shards use what their coordinator has found in it. */
  Seed posted(Article article) throws IOException {
    String key = "text:" + article.passages().stream().map(p -> p.text().hashCode()).toList();
    if (!known.containsKey(key)) {
      known.put(key, RequestMemory.working("text", claim -> extract(article, claim)));
    }
    return known.get(key);
  }

  private Seed extract(Article article, Claim claim) {
    CoreKeyphrases plugin = CoreKeyphrases.of(rb.req.getCore());
    try {
      Extraction extraction =
          plugin
              .extractor()
              .extract(article, plugin.corpus().within(HandlerLimits.of(rb), article), claim);
      List<String> phrases = extraction.keyphrases().stream().map(Keyphrase::phrase).toList();
      return new Seed(WeightedWords.of(extraction), phrases);
    } catch (TextTooLongException e) {
      throw RequestOptions.badRequest(CoreKeyphrases.reasonFor(e));
    }
  }

  Set<String> phrases() {
    return known.values().stream()
        .flatMap(seed -> seed.phrases().stream())
        .collect(Collectors.toSet());
  }

  void passOn(ModifiableSolrParams shardParams) {
    Map<String, Object> lists = new HashMap<>();
    known.forEach((key, seed) -> lists.put(key, seed.toList()));
    shardParams.set(KNOWN, Utils.toJSONString(lists));
  }
}
