package keyphrases.solr.request;

import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import keyphrases.memory.Claim;
import keyphrases.memory.MemoryBudget;
import keyphrases.memory.OverBudgetException;
import keyphrases.settings.Setting;
import org.apache.lucene.util.IOFunction;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrRequestInfo;
import org.jspecify.annotations.Nullable;

/**
 * What the plugin holds for one request until Solr has written the response. Past the {@link
 * MemoryBudget} the request gets a 400, or a 503 if it would fit another time.
 */
public final class RequestMemory {
  private static final Setting<Integer> KILOBYTES =
      Setting.integer(
          KeyphraseParams.SHARD_PREFIX + "kilobytes",
          Integer.MAX_VALUE,
          0,
          Integer.MAX_VALUE,
          "A shard's part of what its coordinator can hold.");

  /**
   * Its parameter is a Closeable in Solr 9.7 and an AutoCloseable later, so no call links on all.
   */
  private static final Method ADD_CLOSE_HOOK =
      Arrays.stream(SolrRequestInfo.class.getMethods())
          .filter(method -> method.getName().equals("addCloseHook"))
          .findFirst()
          .orElseThrow();

  private final Claim claim;

  private RequestMemory(SolrQueryRequest req) {
    SolrRequestInfo info = SolrRequestInfo.getRequestInfo();
    if (info == null) {
      // Java code has called a handler by itself, and nothing tells when it is done.
      claim = Claim.UNLIMITED;
      return;
    }
    claim = MemoryBudget.JVM.forRequest(1024L * ParamChecker.get(req.getParams(), KILOBYTES));
    try {
      ADD_CLOSE_HOOK.invoke(info, (Closeable) claim::close);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  public static RequestMemory of(SolrQueryRequest req) {
    return (RequestMemory)
        req.getContext().computeIfAbsent(RequestMemory.class, key -> new RequestMemory(req));
  }

  /** Keeps a shard's answer within its share of all that this node may receive. */
  public static void passOn(ModifiableSolrParams shardParams, double share) {
    shardParams.set(KILOBYTES.name(), (int) (share * MemoryBudget.JVM.requestLimit() / 1024));
  }

  /**
   * Runs a job for a client, such as an extraction. Its result must not hold on to what it claimed.
   *
   * @param job what a refusal calls it
   */
  public static <T> T working(String job, IOFunction<Claim, T> work) throws IOException {
    try (Claim claim = MemoryBudget.JVM.forClient(job)) {
      return work.apply(claim);
    } catch (OverBudgetException e) {
      throw refusal(e);
    }
  }

  /** Makes room for bytes that stay until the end. */
  public void keep(long bytes) {
    try {
      claim.keep(bytes);
    } catch (OverBudgetException e) {
      throw refusal(e);
    }
  }

  /** Makes room for bytes that are free again before the next call. */
  public void borrow(long bytes) {
    try {
      claim.borrow(bytes);
    } catch (OverBudgetException e) {
      throw refusal(e);
    }
  }

  /** Counts a piece of the response, and gives it back. */
  public <T> T kept(T piece) {
    keep(bytesOf(piece));
    return piece;
  }

  /** Keys cost nothing, since they are constants or, from a shard, shared. */
  private static long bytesOf(@Nullable Object value) {
    long bytes = 16;
    if (value instanceof String text) {
      bytes = 40 + 2L * text.length();
    } else if (value instanceof NamedList<?> named) {
      bytes = 96;
      for (int i = 0; i < named.size(); i++) {
        bytes += 8 + bytesOf(named.getVal(i));
      }
    } else if (value instanceof Map<?, ?> map) {
      bytes = 48L * map.size() + bytesOf(map.values());
    } else if (value instanceof Iterable<?> items) {
      for (Object item : items) {
        bytes += 4 + bytesOf(item);
      }
    }
    return bytes;
  }

  private static SolrException refusal(OverBudgetException e) {
    return new SolrException(
        e.isPassing() ? ErrorCode.SERVICE_UNAVAILABLE : ErrorCode.BAD_REQUEST, e.getMessage());
  }
}
