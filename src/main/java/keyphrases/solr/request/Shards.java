package keyphrases.solr.request;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.CursorMarkParams;
import org.apache.solr.common.params.GroupParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.SimpleOrderedMap;
import org.apache.solr.common.util.StrUtils;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.ShardRequest;

/** What the components share in a distributed search. */
public final class Shards {
  private Shards() {}

  public static boolean isShard(ResponseBuilder rb) {
    return rb.req.getParams().getBool(ShardParams.IS_SHARD, false);
  }

  /** Whether this is a shard request whose hits, if it has any, are not the final ones. */
  public static boolean skipsHits(ResponseBuilder rb) {
    int purpose =
        rb.req.getParams().getInt(ShardParams.SHARDS_PURPOSE, ShardRequest.PURPOSE_GET_FIELDS);
    return isShard(rb) && (purpose & ShardRequest.PURPOSE_GET_FIELDS) == 0;
  }

  private static boolean fetchesFields(ShardRequest request) {
    return (request.purpose & ShardRequest.PURPOSE_GET_FIELDS) != 0;
  }

  /**
   * Undoes Solr's single pass, which {@code fl=id} brings about, on any page but the first. Each
   * shard would otherwise answer for all its hits up to the page.
   */
  public static void fetchOnlyThePage(ResponseBuilder rb, ShardRequest request) {
    boolean ranks = (request.purpose & ShardRequest.PURPOSE_GET_TOP_IDS) != 0;
    if (ranks && fetchesFields(request) && rb.getSortSpec().getOffset() > 0) {
      request.purpose &= ~ShardRequest.PURPOSE_GET_FIELDS;
      rb.onePassDistributedQuery = false;
    }
  }

  /**
   * Which share of the answer each shard of a request may give: by its hits, or else an even one.
   */
  public static double shareOfHits(ResponseBuilder rb, ShardRequest request) {
    String ids = request.params.get(ShardParams.IDS);
    double even = 1.0 / rb.shards.length;
    if (ids == null || !hasHits(rb)) {
      return even;
    }
    double own = StrUtils.splitSmart(ids, ",", true).size();
    return Math.max(even, own / Math.max(1, rb.resultIds.size()));
  }

  /** The search again, for all shards. Solr's components switch themselves off in it. */
  public static ShardRequest requestWithoutHits(ResponseBuilder rb) {
    ShardRequest request = new ShardRequest();
    request.params = new ModifiableSolrParams(rb.req.getParams());
    request.params.set(CommonParams.ROWS, 0).set(GroupParams.GROUP, false);
    Stream.of(
            ShardParams.SHARDS,
            CommonParams.START,
            CommonParams.SORT,
            CursorMarkParams.CURSOR_MARK_PARAM)
        .forEach(request.params::remove);
    HandlerLimits.of(rb).passOn(request.params);
    return request;
  }

  /** One section of each answer to a request, skipping the shards that failed. */
  public static Stream<Object> sections(ShardRequest request, String section) {
    return request.responses.stream()
        .filter(response -> response.getException() == null)
        .<Object>map(response -> response.getSolrResponse().getResponse().get(section))
        .filter(Objects::nonNull);
  }

  public static boolean hasHits(ResponseBuilder rb) {
    return rb.resultIds != null;
  }

  /**
   * Sets a section at the end of any stage, so that the last stage's stands. No way to ask for the
   * stage links on both Solr 9.9 and Solr 10.
   */
  public static void publish(ResponseBuilder rb, String section, Object value) {
    rb.rsp.getValues().remove(section);
    rb.rsp.add(section, value);
  }

  /** A section with an entry for each hit, in their order. In a single pass, shards send more. */
  public static NamedList<Object> mergeByHit(ResponseBuilder rb, String section) {
    Map<String, Object> byId = new HashMap<>();
    rb.finished.stream()
        .filter(Shards::fetchesFields)
        .flatMap(request -> sections(request, section))
        .forEach(part -> ((NamedList<?>) part).forEach((id, value) -> byId.put(id, value)));
    List<String> hits =
        rb.resultIds.values().stream()
            .sorted(Comparator.comparingInt(hit -> hit.positionInResponse))
            .map(hit -> hit.id.toString())
            .filter(byId::containsKey)
            .toList();
    NamedList<Object> merged = new SimpleOrderedMap<>();
    hits.forEach(id -> merged.add(id, byId.get(id)));
    return merged;
  }
}
