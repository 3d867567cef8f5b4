package keyphrases.solr.reindex.sweep;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import keyphrases.solr.core.CoreKeyphrases;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.FixedBitSet;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.MapSolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrQueryRequestBase;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SyntaxError;

/** Runs a job's queries on its own searcher, outside any request. */
public final class Matches {
  private Matches() {}

  /** The documents that match, or all for the empty query. */
  public static Bits of(String query, SolrIndexSearcher searcher) throws IOException {
    return find(
        searcher, req -> Optional.of(query).filter(q -> !q.isEmpty()).map(q -> parse(q, req)));
  }

  /** The documents of the types that get phrases. */
  public static Bits ofTypes(SolrIndexSearcher searcher) throws IOException {
    return find(
        searcher, req -> CoreKeyphrases.of(req.getCore()).types().query(parser("*:*", req)));
  }

  /** Refuses a bad query while its sender still waits for an answer. */
  public static Query check(String query, SolrIndexSearcher searcher) {
    try (SolrQueryRequest req = request(searcher)) {
      return parse(query, req);
    }
  }

  private static Bits find(
      SolrIndexSearcher searcher, Function<SolrQueryRequest, Optional<Query>> parser)
      throws IOException {
    try (SolrQueryRequest req = request(searcher)) {
      SolrRequestInfo.setRequestInfo(new SolrRequestInfo(req, new SolrQueryResponse()));
      try {
        Optional<Query> query = parser.apply(req);
        if (query.isEmpty()) {
          return new Bits.MatchAllBits(searcher.maxDoc());
        }
        FixedBitSet matches = new FixedBitSet(searcher.maxDoc());
        searcher.getDocSet(List.of(query.get())).iterator().forEachRemaining(matches::set);
        return matches;
      } finally {
        SolrRequestInfo.clearRequestInfo();
      }
    }
  }

  private static SolrQueryRequest request(SolrIndexSearcher searcher) {
    List<String> texts = CoreKeyphrases.of(searcher.getCore()).sources(searcher).texts();
    Map<String, String> params =
        texts.isEmpty() ? Map.of() : Map.of(CommonParams.DF, texts.get(texts.size() - 1));
    return new SolrQueryRequestBase(searcher.getCore(), new MapSolrParams(params)) {
      @Override
      public SolrIndexSearcher getSearcher() {
        return searcher;
      }
    };
  }

  private static Query parse(String query, SolrQueryRequest req) {
    try {
      return Objects.requireNonNullElseGet(parser(query, req).getQuery(), MatchNoDocsQuery::new);
    } catch (SyntaxError e) {
      throw refusal(e);
    }
  }

  private static QParser parser(String query, SolrQueryRequest req) {
    try {
      return QParser.getParser(query, req);
    } catch (SyntaxError e) {
      throw refusal(e);
    }
  }

  private static SolrException refusal(SyntaxError e) {
    return new SolrException(SolrException.ErrorCode.BAD_REQUEST, "q: " + e.getMessage(), e);
  }
}
