package keyphrases.solr.update;

import java.util.List;
import keyphrases.solr.core.CoreKeyphrases;
import keyphrases.solr.core.KeyphraseFields;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.update.processor.DistributedUpdateProcessorFactory;
import org.apache.solr.update.processor.DistributingUpdateProcessorFactory;
import org.apache.solr.update.processor.RunUpdateProcessorFactory;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.apache.solr.update.processor.UpdateRequestProcessorChain;
import org.apache.solr.update.processor.UpdateRequestProcessorFactory;

/** Puts the plugin's processor into a core's update chains. */
public final class Chains {
  private Chains() {}

  public static void join(UpdateRequestProcessorChain chain, CoreKeyphrases plugin) {
    List<UpdateRequestProcessorFactory> steps = chain.getProcessors();
    for (int i = 0; i < steps.size(); i++) {
      UpdateRequestProcessorFactory step = steps.get(i);
      if (step instanceof DistributingUpdateProcessorFactory && !(step instanceof Extracting)) {
        steps.set(i, new Extracting(step, plugin));
      } else if (step instanceof RunUpdateProcessorFactory && !(step instanceof Indexing)) {
        steps.set(i, new Indexing(step, plugin.fields()));
      }
    }
  }

  /**
   * A chain's distributing step, with extraction before it. Solr knows that step by its class: it
   * puts a request's own processors in front of it and its log, and resumes a forwarded update
   * there.
   */
  private static final class Extracting extends DistributedUpdateProcessorFactory {
    private final UpdateRequestProcessorFactory distributing;
    private final CoreKeyphrases plugin;

    Extracting(UpdateRequestProcessorFactory distributing, CoreKeyphrases plugin) {
      this.distributing = distributing;
      this.plugin = plugin;
    }

    @Override
    public UpdateRequestProcessor getInstance(
        SolrQueryRequest req, SolrQueryResponse rsp, UpdateRequestProcessor next) {
      UpdateRequestProcessor rest = distributing.getInstance(req, rsp, next);
      boolean versioning = distributing instanceof DistributedUpdateProcessorFactory;
      return KeyphraseProcessor.appliesTo(req)
          ? new KeyphraseProcessor(plugin, versioning, req, rsp, rest)
          : rest;
    }
  }

  /** A chain's last step, which each replica runs, under {@link CopyExemption}. */
  private static final class Indexing extends RunUpdateProcessorFactory {
    private final UpdateRequestProcessorFactory running;
    private final CopyExemption exemption;

    Indexing(UpdateRequestProcessorFactory running, KeyphraseFields fields) {
      this.running = running;
      exemption = new CopyExemption(fields);
    }

    @Override
    public UpdateRequestProcessor getInstance(
        SolrQueryRequest req, SolrQueryResponse rsp, UpdateRequestProcessor next) {
      return exemption.before(running.getInstance(req, rsp, next));
    }
  }
}
