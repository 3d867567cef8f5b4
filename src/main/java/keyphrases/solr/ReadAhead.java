package keyphrases.solr;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import keyphrases.extract.Article;
import org.apache.solr.cloud.CloudDescriptor;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.cloud.DocCollection;
import org.apache.solr.common.cloud.Slice;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.update.AddUpdateCommand;
import org.apache.solr.update.CommitUpdateCommand;
import org.apache.solr.update.DeleteUpdateCommand;
import org.apache.solr.update.MergeIndexesCommand;
import org.apache.solr.update.RollbackUpdateCommand;
import org.apache.solr.update.processor.AtomicUpdateDocumentMerger;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.jspecify.annotations.Nullable;

/**
 * Holds a batch's documents back for a moment, so that helpers can extract from them meanwhile.
 *
 * <p>It stands first in the chain. So every other processor gets the same commands in the same
 * order and thread as without it, and sees their failures. What the helpers find is only a guess:
 * {@link KeyphraseProcessor} takes it if the text reaches it unchanged.
 */
final class ReadAhead extends UpdateRequestProcessor {
  /** A client that is slower than this gains nothing, and its stream may stay open for long. */
  private static final long LONGEST_PAUSE = TimeUnit.MILLISECONDS.toNanos(10);

  private final CoreKeyphrases plugin;
  private final SolrQueryRequest req;
  private final WorkAhead work;

  /** How many documents may wait. It grows while guesses would hold, and starts with none. */
  private int window;

  private long lastReturn = System.nanoTime();

  /** For the document that is on its way down the chain. */
  private @Nullable Guess current;

  private static final class Guess {
    final Article article;
    final @Nullable Findings findings;
    boolean held;

    Guess(Article article, @Nullable Findings findings) {
      this.article = article;
      this.findings = findings;
    }
  }

  private ReadAhead(
      CoreKeyphrases plugin, SolrQueryRequest req, WorkAhead work, UpdateRequestProcessor next) {
    super(next);
    this.plugin = plugin;
    this.req = req;
    this.work = work;
    req.getContext().put(ReadAhead.class, this);
  }

  static UpdateRequestProcessor before(
      UpdateRequestProcessor next, CoreKeyphrases plugin, SolrQueryRequest req) {
    WorkAhead work = WorkAhead.on(req.getCore(), plugin);
    return work.hasHelpers() ? new ReadAhead(plugin, req, work, next) : next;
  }

  /** What was found ahead of time in this very article, if anything. */
  static Optional<Findings> findings(SolrQueryRequest req, Article article) {
    Guess guess =
        req.getContext().get(ReadAhead.class) instanceof ReadAhead ahead ? ahead.current : null;
    if (guess == null || !guess.article.equals(article)) {
      return Optional.empty();
    }
    guess.held = true;
    return Optional.ofNullable(guess.findings);
  }

  @Override
  public void processAdd(AddUpdateCommand posted) throws IOException {
    boolean slowClient = System.nanoTime() - lastReturn > LONGEST_PAUSE;
    // Loaders use a command again, and share lists between the documents that they split.
    AddUpdateCommand cmd = (AddUpdateCommand) posted.clone();
    cmd.solrDoc = posted.solrDoc.deepCopy();
    long characters = NestedDocuments.characters(cmd.solrDoc);
    if (AtomicUpdateDocumentMerger.isAtomicUpdate(cmd) || !isLedHere(cmd)) {
      work.add(characters, () -> cmd, super::processAdd);
    } else {
      Article article = plugin.sources().article(cmd.solrDoc);
      boolean early = window > 0;
      work.add(
          characters,
          () -> new Guess(article, early ? plugin.find(article, plugin.statistics()) : null),
          guess -> passOn(cmd, guess));
    }
    work.writeAllBut(slowClient ? 0 : window);
    lastReturn = System.nanoTime();
  }

  private void passOn(AddUpdateCommand cmd, Guess guess) throws IOException {
    current = guess;
    super.processAdd(cmd);
    current = null;
    window = guess.held ? Math.min(2 * window + 1, WorkAhead.MAX_DOCUMENTS) : window / 4;
  }

  private boolean isLedHere(AddUpdateCommand cmd) {
    CloudDescriptor cloud = req.getCore().getCoreDescriptor().getCloudDescriptor();
    if (cloud == null || !cloud.isLeader()) {
      return cloud == null;
    }
    try {
      DocCollection collection =
          req.getCoreContainer()
              .getZkController()
              .getClusterState()
              .getCollection(cloud.getCollectionName());
      String id = req.getSchema().printableUniqueKey(cmd.solrDoc);
      Slice shard =
          id == null
              ? null
              : collection
                  .getRouter()
                  .getTargetSlice(id, cmd.solrDoc, cmd.getRoute(), req.getParams(), collection);
      return shard != null && shard.getName().equals(cloud.getShardId());
    } catch (SolrException unroutable) {
      // A processor may yet mend it. If none does, Solr says so in its turn.
      return false;
    }
  }

  @Override
  public void processDelete(DeleteUpdateCommand cmd) throws IOException {
    work.writeAll();
    super.processDelete(cmd);
  }

  @Override
  public void processMergeIndexes(MergeIndexesCommand cmd) throws IOException {
    work.writeAll();
    super.processMergeIndexes(cmd);
  }

  @Override
  public void processCommit(CommitUpdateCommand cmd) throws IOException {
    work.writeAll();
    super.processCommit(cmd);
  }

  @Override
  public void processRollback(RollbackUpdateCommand cmd) throws IOException {
    work.writeAll();
    super.processRollback(cmd);
  }

  @Override
  public void finish() throws IOException {
    try {
      work.writeAll();
    } finally {
      super.finish();
    }
  }

  @Override
  protected void doClose() {
    work.close();
  }
}
