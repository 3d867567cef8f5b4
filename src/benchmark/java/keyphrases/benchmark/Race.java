package keyphrases.benchmark;

import java.util.ArrayList;
import java.util.List;
import keyphrases.corpus.WordStatistics;
import keyphrases.settings.Algorithm;

/**
 * A short {@link SpeedTrial} of Maui and all algorithms, in one JVM. Each is timed on its own share
 * of the documents, which no other has seen.
 */
final class Race {
  private static final List<Genre> GENRES = List.of(Genre.ABSTRACTS, Genre.NEWS);

  private Race() {}

  /** Words per CPU-second on abstracts and then on news: for Maui, and then for each algorithm. */
  static double[] speeds(Run run) throws Exception {
    List<String> jvm = List.of("-Xms2g", "-Xmx2g", "-XX:+UseSerialGC");
    return Fork.numbers(jvm, Race.class, Double.toString(run.size(1, 3) / 3.0));
  }

  private record Lane(SpeedTrial.Subject subject, List<SetRecord> seen, List<SetRecord> unseen) {}

  /** The argument scales the times. The corpora are always those of quick mode. */
  public static void main(String[] args) throws Exception {
    double scale = Double.parseDouble(args[0]);
    System.setProperty(Run.PREFIX + "quick", "true");
    try (Run run = new Run()) {
      Maui maui = new Maui();
      List<Lane> abstracts = lanes(GENRES.get(0), maui, run);
      List<Lane> news = lanes(GENRES.get(1), maui, run);
      List<Lane> lanes = new ArrayList<>();
      for (int i = 0; i < news.size(); i++) {
        lanes.addAll(List.of(abstracts.get(i), news.get(i)));
      }
      // The algorithms share most of their code, and warm it for each other. Maui is on its own.
      for (int i = 0; i < lanes.size(); i++) {
        Lane lane = lanes.get(i);
        int offset = i * lane.seen.size() / lanes.size();
        Timing.repeatFor(
            scale * (i < GENRES.size() ? 5 : 0.4),
            round -> lane.subject.extract(lane.seen.get((offset + round) % lane.seen.size())));
      }
      for (Lane lane : lanes) {
        System.out.println(SpeedTrial.speed(lane.subject, lane.unseen, scale / 2));
      }
    }
  }

  private static List<Lane> lanes(Genre genre, Maui maui, Run run) throws Exception {
    WordStatistics statistics = SpeedTrial.statistics(genre.index(run));
    List<SpeedTrial.Subject> subjects = new ArrayList<>(List.of(maui.trainedOn(genre, run)));
    for (Algorithm algorithm : Algorithm.values()) {
      subjects.add(SpeedTrial.extractor(AlgorithmsPart.settings(algorithm), statistics));
    }
    List<SetRecord> all = genre.documents(run);
    int seen = SpeedTrial.seen(all);
    int share = (all.size() - seen) / subjects.size();
    List<Lane> lanes = new ArrayList<>();
    for (SpeedTrial.Subject subject : subjects) {
      int start = seen + lanes.size() * share;
      lanes.add(new Lane(subject, all.subList(0, seen), all.subList(start, start + share)));
    }
    return lanes;
  }
}
