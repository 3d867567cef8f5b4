package keyphrases.solr;

import java.util.List;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.UpdateRequestHandler;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.update.processor.DistributedUpdateProcessorFactory;
import org.apache.solr.update.processor.DistributingUpdateProcessorFactory;
import org.apache.solr.update.processor.LogUpdateProcessorFactory;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.apache.solr.update.processor.UpdateRequestProcessorChain;
import org.apache.solr.update.processor.UpdateRequestProcessorFactory;
import org.apache.solr.update.processor.UpdateRequestProcessorFactory.RunAlways;
import org.jspecify.annotations.Nullable;

/** Puts the plugin's processors into a core's update chains. */
final class Chains {
  private Chains() {}

  static void join(UpdateRequestProcessorChain chain, CoreKeyphrases plugin) {
    List<UpdateRequestProcessorFactory> steps = chain.getProcessors();
    for (int i = 0; i < steps.size() && !(steps.get(0) instanceof ReadingAhead); i++) {
      if (steps.get(i) instanceof DistributingUpdateProcessorFactory) {
        // Solr's implicit chain has a fixed length, so its log makes room.
        if (i == 1 && steps.get(0) instanceof LogUpdateProcessorFactory log) {
          steps.set(i, new Extracting(log, steps.get(i), plugin));
          steps.set(0, new ReadingAhead(plugin));
        } else {
          steps.set(i, new Extracting(null, steps.get(i), plugin));
          steps.add(0, new ReadingAhead(plugin));
        }
      }
    }
  }

  private static final class ReadingAhead extends UpdateRequestProcessorFactory
      implements RunAlways {
    private final CoreKeyphrases plugin;

    ReadingAhead(CoreKeyphrases plugin) {
      this.plugin = plugin;
    }

    @Override
    public UpdateRequestProcessor getInstance(
        SolrQueryRequest req, SolrQueryResponse rsp, UpdateRequestProcessor next) {
      return KeyphraseProcessor.appliesTo(req) && servesUpdateHandler(req)
          ? ReadAhead.before(next, plugin, req)
          : next;
    }

    /**
     * That handler ends at the first failure, and always finishes its chain. Other users of a chain
     * may do neither. A multistream changes the request's parameters between documents.
     */
    private boolean servesUpdateHandler(SolrQueryRequest req) {
      SolrCore core = req.getCore();
      return req.getContext().get(CommonParams.PATH) instanceof String path
          && core.getRequestHandlers().get(path) instanceof UpdateRequestHandler
          && req.getParams().get("multistream") == null
          && core.getUpdateProcessorChain(req.getParams()).getProcessors().contains(this);
    }
  }

  /**
   * A chain's distributing step, with extraction before it. Solr knows that step by its class: it
   * puts a request's own processors in front of it and its log, and resumes a forwarded update
   * there.
   */
  private static final class Extracting extends DistributedUpdateProcessorFactory {
    private final @Nullable UpdateRequestProcessorFactory log;
    private final UpdateRequestProcessorFactory distributing;
    private final CoreKeyphrases plugin;

    Extracting(
        @Nullable UpdateRequestProcessorFactory log,
        UpdateRequestProcessorFactory distributing,
        CoreKeyphrases plugin) {
      this.log = log;
      this.distributing = distributing;
      this.plugin = plugin;
    }

    @Override
    public UpdateRequestProcessor getInstance(
        SolrQueryRequest req, SolrQueryResponse rsp, UpdateRequestProcessor next) {
      UpdateRequestProcessor step = extractingStep(req, rsp, next);
      return log == null ? step : log.getInstance(req, rsp, step);
    }

    private UpdateRequestProcessor extractingStep(
        SolrQueryRequest req, SolrQueryResponse rsp, UpdateRequestProcessor next) {
      if (!KeyphraseProcessor.appliesTo(req)) {
        return distributing.getInstance(req, rsp, new VerbatimUpdates(req, rsp, next));
      }
      UpdateRequestProcessor rest = distributing.getInstance(req, rsp, next);
      boolean versioning = distributing instanceof DistributedUpdateProcessorFactory;
      return new KeyphraseProcessor(plugin, versioning, req, rsp, rest);
    }
  }
}
