package keyphrases.evaluate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.IntFunction;

/**
 * Scores several contenders on the same targets. The slow step, {@link #judge}, is thread-safe; the
 * others are not.
 */
public final class Contest {
  /** One target's labels, and how each contender did at each k. */
  public record Round(Labels wanted, List<Verdict> verdicts) {}

  private final List<Contender> contenders;
  private final List<Integer> cutoffs;
  private final NearMatch near;
  private final Scoreboard scores = new Scoreboard();
  private final Map<String, Integer> longestRankings = new ConcurrentSkipListMap<>();
  private long targets;
  private long labels;

  public Contest(List<Contender> contenders, List<Integer> cutoffs, NearMatch near) {
    this.contenders = contenders;
    this.cutoffs = cutoffs;
    this.near = near;
  }

  /** A target without labels gets no verdicts. */
  public Round judge(Target target) {
    Labels wanted = target.wanted();
    List<Verdict> verdicts = new ArrayList<>();
    for (Contender contender : wanted.isEmpty() ? List.<Contender>of() : contenders) {
      IntFunction<List<String>> ranking = target.rankings().apply(contender);
      for (int k : cutoffs) {
        List<String> phrases = ranking.apply(k);
        longestRankings.merge(contender.name(), phrases.size(), Math::max);
        verdicts.add(
            new Verdict(
                target.id(), contender.name(), wanted.compare(phrases, k, near), target.present()));
      }
    }
    return new Round(wanted, verdicts);
  }

  public void add(Round round) {
    targets += round.wanted.isEmpty() ? 0 : 1;
    labels += round.wanted.size();
    round.verdicts.forEach(verdict -> scores.add(verdict.contender(), verdict.comparison()));
  }

  public Scoreboard scores() {
    return scores;
  }

  /** How many targets had labels. */
  public long targets() {
    return targets;
  }

  public long labels() {
    return labels;
  }

  /** By contender: the most phrases that it gave for any target. */
  public Map<String, Integer> longestRankings() {
    return Collections.unmodifiableMap(longestRankings);
  }
}
