package keyphrases.solr;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import keyphrases.settings.Setting;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.SimpleOrderedMap;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.search.DocIterator;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QueryLimits;
import org.apache.solr.search.SyntaxError;
import org.apache.solr.util.plugin.SolrCoreAware;
import org.jspecify.annotations.Nullable;

/**
 * Serves {@link RelatedQParserPlugin}: it hands the articles to all shards, answers their {@link
 * SeedLookUp}s, and answers {@code keyphrases.shared=true} with the phrases that each hit shares.
 */
public final class RelatedComponent extends SearchComponent implements SolrCoreAware {
  static final Setting<Boolean> SHARED =
      Setting.flag(
          RequestOptions.PREFIX + "shared", false, "What each hit shares with the article.");

  private static final String SECTION = "keyphraseShared";
  private static final String PARSER = "related";

  @Override
  public void inform(SolrCore core) {
    SearchHandlers.join(core, getName());
  }

  @Override
  public void prepare(ResponseBuilder rb) throws IOException {
    RequestOptions.rejectUnknown(rb.req.getParams());
    if (SeedLookUp.isAsked(rb)) {
      SeedLookUp.answer(rb);
    } else if (rb.isDistributed()) {
      rb.req.getParams().forEach(param -> anticipate(Arrays.asList(param.getValue()), rb));
      anticipate(rb.req.getJSON(), rb);
    }
    if (wantsShared(rb)) {
      RequestOptions.requireUniqueKey(rb.req, SHARED.name());
      HandlerLimits.of(rb).requirePhrases(SHARED.name());
      rb.setNeedDocList(true);
    }
  }

  /**
   * Parses the clauses that Solr would leave to the shards, as in a facet, so that an article is
   * looked up once. Each shard does that for itself where a clause is missed here.
   */
  private void anticipate(@Nullable Object value, ResponseBuilder rb) {
    if (value instanceof Map<?, ?> object) {
      anticipate(object.values(), rb);
    } else if (value instanceof Collection<?> items) {
      items.forEach(item -> anticipate(item, rb));
    } else if (value instanceof String text && text.contains(PARSER)) {
      rb.req.getContext().put(this, true);
      if (text.startsWith("{!" + PARSER)) {
        try {
          QParser.getParser(text, rb.req).getQuery();
        } catch (SyntaxError | SolrException perhapsUnused) {
          // If the search does use the clause, its shards say what is wrong.
        }
      }
    }
  }

  @Override
  public void process(ResponseBuilder rb) throws IOException {
    Optional<Seeds> seeds = Seeds.find(rb);
    if (seeds.isPresent()
        && wantsShared(rb)
        && rb.getResults() != null
        && rb.getResults().docList != null) {
      rb.rsp.add(SECTION, shared(rb, seeds.get().phrases()));
    }
  }

  @Override
  public void modifyRequest(ResponseBuilder rb, SearchComponent who, ShardRequest request) {
    Optional<Seeds> seeds = Seeds.find(rb);
    seeds.ifPresent(known -> known.passOn(request.params));
    if (seeds.isPresent() || rb.req.getContext().containsKey(this)) {
      SeedLookUp.passOn(rb, request.params);
    }
  }

  @Override
  public void finishStage(ResponseBuilder rb) {
    if (Shards.hasHits(rb) && wantsShared(rb) && Seeds.find(rb).isPresent()) {
      Shards.publish(rb, SECTION, Shards.mergeByHit(rb, SECTION));
    }
  }

  private static boolean wantsShared(ResponseBuilder rb) {
    return RequestOptions.get(rb.req.getParams(), SHARED) && !Shards.skipsHits(rb);
  }

  private static NamedList<Object> shared(ResponseBuilder rb, Set<String> phrases)
      throws IOException {
    String idField = rb.req.getSchema().getUniqueKeyField().getName();
    StoredValues stored = StoredValues.ofHits(rb, List.of(idField, KeyphraseFields.PHRASES));
    RequestMemory memory = RequestMemory.of(rb.req);
    NamedList<Object> section = new SimpleOrderedMap<>();
    DocIterator hits = rb.getResults().docList.iterator();
    while (hits.hasNext() && !QueryLimits.getCurrentLimits().maybeExitWithPartialResults(SECTION)) {
      SolrDocument hit = stored.read(hits.nextDoc());
      List<String> common =
          FieldValues.strings(hit, KeyphraseFields.PHRASES).stream()
              .filter(phrases::contains)
              .toList();
      section.add(memory.kept(FieldValues.first(hit, idField)), memory.kept(common));
    }
    return section;
  }

  @Override
  public String getDescription() {
    return "Related articles across shards, and the phrases that they share";
  }
}
