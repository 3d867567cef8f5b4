package keyphrases.solr;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import keyphrases.solr.core.CoreKeyphrases;
import keyphrases.solr.request.HandlerLimits;
import keyphrases.solr.request.KeyphraseParams;
import keyphrases.solr.request.ParamChecker;
import keyphrases.solr.request.SearchHandlers;
import keyphrases.solr.request.Shards;
import keyphrases.solr.search.LocalTopics;
import keyphrases.solr.search.SummaryOptions;
import keyphrases.summary.Example;
import keyphrases.summary.Measure;
import keyphrases.summary.Summary;
import keyphrases.summary.TopicCounts;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.GroupParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.search.PostFilter;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.util.plugin.SolrCoreAware;
import org.jspecify.annotations.Nullable;

/**
 * Answers {@code keyphrases.summary=true} with the topics of the whole result set. Across shards it
 * works as a refined facet does: each shard offers candidates, and then all count the best of them.
 */
public final class SummaryComponent extends SearchComponent implements SolrCoreAware {
  private static final String SECTION = "keyphraseSummary";
  private static final String ROUND = KeyphraseParams.SHARD_PREFIX + "round";
  private static final String PHRASE = KeyphraseParams.SHARD_PREFIX + "phrase";

  /** What a shard is asked for. */
  private enum Round {
    CANDIDATES,
    COUNTS,
    EXAMPLES
  }

  /** One request's progress. */
  private static final class Progress {
    final SummaryOptions options;
    @Nullable Summary summary;

    Progress(SummaryOptions options) {
      this.options = options;
    }
  }

  @Override
  public void inform(SolrCore core) {
    SearchHandlers.join(core, getName());
  }

  @Override
  public void prepare(ResponseBuilder rb) {
    SolrParams params = rb.req.getParams();
    // A handler's invariants switch it on again in shard requests that are not for us.
    if (!ParamChecker.get(params, KeyphraseParams.SUMMARY)
        || (Shards.isShard(rb) && params.get(ROUND) == null)) {
      return;
    }
    SummaryOptions options =
        SummaryOptions.parse(params, CoreKeyphrases.of(rb.req.getCore()).fields());
    if (options.by() == Measure.GROWTH) {
      LocalTopics.dateField(rb);
    }
    if (options.articles() > 0) {
      ParamChecker.requireUniqueKey(rb.req, "A summary with articles");
    }
    HandlerLimits.of(rb).requirePhrases(KeyphraseParams.SUMMARY.name());
    rb.setNeedDocSet(true);
    if (rb.getFilters() != null
        && rb.getFilters().stream().anyMatch(PostFilter.class::isInstance)) {
      // From its caches, Solr collapses a set of results without their scores, or without the
      // query.
      rb.setFieldFlags(
          rb.getFieldFlags() | SolrIndexSearcher.NO_CHECK_QCACHE | SolrIndexSearcher.GET_SCORES);
    }
    rb.req.getContext().put(this, new Progress(options));
  }

  @Override
  public void process(ResponseBuilder rb) throws IOException {
    if (!(rb.req.getContext().get(this) instanceof Progress progress)
        || rb.getResults() == null
        || rb.getResults().docSet == null) {
      return;
    }
    LocalTopics local = new LocalTopics(rb, progress.options);
    if (Shards.isShard(rb)) {
      rb.rsp.add(SECTION, answer(rb.req.getParams(), local));
      return;
    }
    Summary summary = progress.options.summarise(local.compare(local.candidates()), rb);
    if (progress.options.articles() > 0) {
      summary.addExamples(local.examples(summary.phrases()));
    }
    rb.rsp.add(SECTION, summary.describe(progress.options.articles()));
  }

  private static List<?> answer(SolrParams params, LocalTopics local) throws IOException {
    List<String> phrases =
        List.of(Objects.requireNonNullElse(params.getParams(PHRASE), new String[0]));
    return switch (Round.valueOf(params.get(ROUND))) {
      case CANDIDATES -> new TopicCounts(0, 0, local.candidates()).toList();
      case COUNTS -> local.compare(local.topics(phrases)).toList();
      case EXAMPLES -> local.examples(phrases).stream().map(SummaryComponent::flatten).toList();
    };
  }

  @Override
  public void modifyRequest(ResponseBuilder rb, SearchComponent who, ShardRequest request) {
    request.params.remove(ROUND);
    if (rb.req.getContext().containsKey(this)
        && (request.purpose & ShardRequest.PURPOSE_GET_TOP_IDS) != 0) {
      request.params.set(ROUND, Round.CANDIDATES.name());
    }
  }

  @Override
  public void handleResponses(ResponseBuilder rb, ShardRequest request) {
    String round = request.params.get(ROUND);
    if (round == null || !(rb.req.getContext().get(this) instanceof Progress progress)) {
      return;
    }
    SummaryOptions options = progress.options;
    List<List<?>> answers =
        Shards.sections(request, SECTION).<List<?>>map(List.class::cast).toList();
    switch (Round.valueOf(round)) {
      case CANDIDATES ->
          ask(rb, Round.COUNTS, total(answers).shortlist(options.by(), 2 * options.candidates()));
      case COUNTS -> {
        progress.summary = options.summarise(total(answers), rb);
        if (options.articles() > 0) {
          ask(rb, Round.EXAMPLES, progress.summary.phrases());
        }
      }
      case EXAMPLES -> {
        Summary summary = Objects.requireNonNull(progress.summary);
        answers.forEach(
            answer ->
                summary.addExamples(answer.stream().map(SummaryComponent::examples).toList()));
      }
    }
  }

  @Override
  public void finishStage(ResponseBuilder rb) {
    if (rb.req.getContext().get(this) instanceof Progress progress) {
      Shards.publish(
          rb,
          SECTION,
          progress.summary == null
              ? List.of()
              : progress.summary.describe(progress.options.articles()));
    }
  }

  private void ask(ResponseBuilder rb, Round round, List<String> phrases) {
    if (!phrases.isEmpty()) {
      ShardRequest request = Shards.requestWithoutHits(rb);
      request.params.set(ROUND, round.name()).set(PHRASE, phrases.toArray(String[]::new));
      if (rb.getGroupingSpec() != null && rb.getGroupingSpec().isTruncateGroups()) {
        // The results are then the first document of each group, which the sort decides.
        request.params.set(GroupParams.GROUP, true);
        request.params.set(CommonParams.SORT, rb.req.getParams().get(CommonParams.SORT));
      }
      rb.addRequest(this, request);
    }
  }

  private static TopicCounts total(List<List<?>> answers) {
    return answers.stream().map(TopicCounts::fromList).reduce(TopicCounts.NONE, TopicCounts::plus);
  }

  private static List<Object> flatten(List<Example> examples) {
    return examples.stream()
        .<Object>map(example -> List.of(example.id(), example.score()))
        .toList();
  }

  private static List<Example> examples(Object flattened) {
    List<Example> examples = new ArrayList<>();
    for (Object item : (List<?>) flattened) {
      List<?> pair = (List<?>) item;
      examples.add(new Example((String) pair.get(0), (Float) pair.get(1)));
    }
    return examples;
  }

  @Override
  public String getDescription() {
    return "The topics of a result set";
  }
}
