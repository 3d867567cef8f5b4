package keyphrases.rank.graph;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import keyphrases.candidate.Candidates;
import keyphrases.memory.Claim;
import keyphrases.memory.Footprint;
import keyphrases.rank.Evidence;
import keyphrases.rank.Ranker;

/**
 * A document's candidates, clustered by the stems that they share. Only the {@link
 * AverageLinkage#MAX_ITEMS} most frequent take part: the <em>members</em>, numbered from 0 in order
 * of first occurrence. Topics are numbered in the order of their first members.
 */
final class Topics {
  /** The Jaccard similarity of stems at which clusters merge: more than a quarter. */
  private static final float CUT = 0.26f;

  /** An occurrence is linked to this many before it. Those further off would weigh little. */
  private static final int REACH = 30;

  private final Claim claim;
  private final Candidates candidates;
  private final int[] candidateOfMember;
  private final int[] topicOfMember;
  private final IntArrayList firstMembers = new IntArrayList();

  Topics(Evidence evidence) {
    claim = evidence.document().claim();
    candidates = evidence.candidates();
    candidateOfMember = Best.of(candidates.size(), candidates::count, AverageLinkage.MAX_ITEMS);
    topicOfMember = similarities(evidence).clusters(CUT);
    for (int member = 0; member < members(); member++) {
      if (topicOfMember[member] == firstMembers.size()) {
        firstMembers.add(member);
      }
    }
  }

  private AverageLinkage similarities(Evidence evidence) {
    AverageLinkage linkage = new AverageLinkage(members(), claim);
    Map<String, IntArrayList> membersByStem = new HashMap<>();
    int[] stems = new int[members()];
    int[] shared = new int[members()];
    for (int member = 0; member < members(); member++) {
      for (String stem : evidence.stems(candidate(member))) {
        IntArrayList holders = membersByStem.computeIfAbsent(stem, key -> new IntArrayList());
        for (int i = 0; i < holders.size(); i++) {
          shared[holders.get(i)]++;
        }
        holders.add(member);
        stems[member]++;
      }
      for (int other = 0; other < member; other++) {
        if (shared[other] > 0) {
          int union = stems[member] + stems[other] - shared[other];
          linkage.add(other, member, (float) shared[other] / union);
          shared[other] = 0;
        }
      }
    }
    return linkage;
  }

  int size() {
    return firstMembers.size();
  }

  int members() {
    return candidateOfMember.length;
  }

  int candidate(int member) {
    return candidateOfMember[member];
  }

  int topic(int member) {
    return topicOfMember[member];
  }

  int firstMember(int topic) {
    return firstMembers.get(topic);
  }

  /** How many phrases a candidate's topic has, and how often they occur. */
  static Map<String, Float> explain(Evidence evidence, int candidate) {
    Topics topics = evidence.once(Topics.class, () -> new Topics(evidence));
    int own = Arrays.binarySearch(topics.candidateOfMember, candidate);
    Map<String, Float> parts = new LinkedHashMap<>();
    parts.put("count", (float) topics.candidates.count(candidate));
    for (int member = 0; member < topics.members() && own >= 0; member++) {
      if (topics.topic(member) == topics.topic(own)) {
        parts.merge("topicPhrases", 1f, Float::sum);
        parts.merge(
            "topicCount", (float) topics.candidates.count(topics.candidate(member)), Float::sum);
      }
    }
    return parts;
  }

  /** A score for each candidate, all {@link Ranker#EXCLUDED} so far. */
  float[] noScores() {
    float[] scores = new float[candidates.size()];
    Arrays.fill(scores, Ranker.EXCLUDED);
    return scores;
  }

  /** Each two occurrences of different topics add 1 / the gap between them to their nodes' link. */
  Graph link(int nodes, IntUnaryOperator nodeOfMember) {
    long[] places = occurrencesInTextOrder();
    int links = (int) Math.min((long) places.length * REACH, nodes * nodes / 2);
    claim.borrow(Footprint.GRAPH_LINK * links + (long) Long.BYTES * places.length);
    Graph graph = new Graph(nodes, links);
    for (int i = 0; i < places.length; i++) {
      int member = memberAt(places[i]);
      for (int j = Math.max(0, i - REACH); j < i; j++) {
        int earlier = memberAt(places[j]);
        if (topic(earlier) != topic(member)) {
          int gap = tokenAt(places[i]) - tokenAt(places[j]) - candidates.length(candidate(earlier));
          float weight = 1f / (1 + Math.max(0, gap));
          graph.add(nodeOfMember.applyAsInt(earlier), nodeOfMember.applyAsInt(member), weight);
        }
      }
    }
    return graph;
  }

  /** Each as its first token and its member, packed for sorting. */
  private long[] occurrencesInTextOrder() {
    long[] places = new long[Arrays.stream(candidateOfMember).map(candidates::count).sum()];
    for (int member = 0, size = 0; member < members(); member++) {
      int last = candidates.firstOccurrence(candidate(member) + 1);
      for (int o = candidates.firstOccurrence(candidate(member)); o < last; o++) {
        places[size++] = (long) candidates.occurrenceStart(o) << Integer.SIZE | member;
      }
    }
    Arrays.sort(places);
    return places;
  }

  private static int tokenAt(long place) {
    return (int) (place >>> Integer.SIZE);
  }

  private static int memberAt(long place) {
    return (int) place;
  }
}
