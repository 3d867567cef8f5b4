package keyphrases.solr.reindex;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import keyphrases.settings.Setting;
import keyphrases.solr.reindex.sweep.Shard;
import keyphrases.solr.reindex.sweep.Tally.Outcome;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.cloud.Replica;
import org.apache.solr.common.cloud.Slice;
import org.apache.solr.common.params.SolrParams;

/**
 * Has a leader's NRT replicas take its values, since no merge passes through the update log. TLOG
 * and PULL replicas copy its segments by themselves.
 */
final class Replicas {
  /** How long an active replica may be out of reach, as it is during a reload. */
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final Shard shard;
  private final Control control;
  private final Peers peers;
  private final Set<String> ended = new HashSet<>();
  private final Map<String, Long> silentSince = new HashMap<>();

  Replicas(Shard shard, Control control, Peers peers) {
    this.shard = shard;
    this.control = control;
    this.peers = peers;
  }

  /** Waits for them all, or for one more cancel. The control learns which are left behind. */
  void update() throws IOException {
    control.pace().enter("replicating");
    int cancels = control.pace().cancels();
    SolrParams params =
        control.options().forReplicas(Command.FOLLOW.params().set(Control.KEY, control.key()));
    for (Map<String, Replica> open = open(); !open.isEmpty(); open = open()) {
      if (control.pace().cancels() > cancels) {
        open.keySet().forEach(name -> leave(name, "The job was cancelled"));
        return;
      }
      Peers.Answers answers = peers.ask(open, params);
      answers.given().forEach(this::noteStatus);
      answers.missing().forEach(this::noteSilence);
      control.pace().pause();
    }
  }

  /** The active ones that have yet to end, by the names of their cores. */
  private Map<String, Replica> open() throws IOException {
    shard.check();
    Map<String, Replica> open = new HashMap<>();
    for (Replica replica : shard.slice().map(Slice::getReplicas).orElse(List.of())) {
      String name = replica.getCoreName();
      if (replica.getType() != Replica.Type.NRT
          || name.equals(shard.core().getName())
          || ended.contains(name)) {
        continue;
      }
      Set<String> liveNodes =
          shard.core().getCoreContainer().getZkController().getClusterState().getLiveNodes();
      if (replica.isActive(liveNodes)) {
        open.put(name, replica);
      } else {
        leave(name, "It is down or recovering");
      }
    }
    return open;
  }

  private void noteStatus(String name, Map<String, Object> status) {
    silentSince.remove(name);
    Object state = status.get(Status.STATE);
    if (State.FINISHED.toString().equals(state)) {
      ended.add(name);
      control.addReplicated(
          status.get(Setting.nameOf(Outcome.REWRITTEN)) instanceof Number count
              ? count.longValue()
              : 0);
    } else if (!State.RUNNING.toString().equals(state)) {
      leave(name, String.valueOf(status.getOrDefault(Status.REASON, "Its job was " + state)));
    }
  }

  private void noteSilence(String name, SolrException failure) {
    long since = silentSince.computeIfAbsent(name, unused -> System.nanoTime());
    if (failure.code() != SolrException.ErrorCode.SERVICE_UNAVAILABLE.code
        || System.nanoTime() - since > PATIENCE.toNanos()) {
      leave(name, String.valueOf(failure.getMessage()));
    }
  }

  private void leave(String name, String reason) {
    ended.add(name);
    control.leaveBehind(name, reason);
  }
}
