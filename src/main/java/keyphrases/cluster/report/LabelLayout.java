package keyphrases.cluster.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds room for labels on a map: near their point, clear of each other, and over few dots. */
final class LabelLayout {
  /** How far a label's edge may lie from its point. */
  private static final double REACH = 60;

  /** How many places are tried in each direction. */
  private static final int STEPS = 6;

  /** A rectangle, by its centre. */
  record Box(double x, double y, double width, double height) {
    boolean overlaps(Box other) {
      return 2 * Math.abs(x - other.x) < width + other.width
          && 2 * Math.abs(y - other.y) < height + other.height;
    }
  }

  private record Choice(Box box, long hiddenDots, double distance) {}

  private final int mapWidth;
  private final int mapHeight;
  private final List<Box> dots;
  private final List<Box> labels = new ArrayList<>();

  LabelLayout(int mapWidth, int mapHeight, List<Box> dots) {
    this.mapWidth = mapWidth;
    this.mapHeight = mapHeight;
    this.dots = dots;
  }

  /** Takes the best place for a label of this size, unless earlier labels leave none. */
  Optional<Box> place(double x, double y, double width, double height) {
    List<Choice> choices = new ArrayList<>();
    for (int row = -STEPS; row <= STEPS; row++) {
      for (int column = -STEPS; column <= STEPS; column++) {
        Box box =
            new Box(
                shifted(x, column, width, mapWidth),
                shifted(y, row, height, mapHeight),
                width,
                height);
        if (labels.stream().noneMatch(box::overlaps)) {
          long hidden = dots.stream().filter(box::overlaps).count();
          choices.add(new Choice(box, hidden, Math.hypot(box.x - x, box.y - y)));
        }
      }
    }
    Optional<Box> best =
        choices.stream()
            .min(Comparator.comparingLong(Choice::hiddenDots).thenComparingDouble(Choice::distance))
            .map(Choice::box);
    best.ifPresent(labels::add);
    return best;
  }

  private static double shifted(double centre, int steps, double extent, int room) {
    double moved = centre + (extent / 2 + REACH) * steps / STEPS;
    return Math.max(extent / 2, Math.min(room - extent / 2, moved));
  }
}
