package keyphrases.util;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkAheadTest {
  private static final WorkAhead.Limits LIMITS = new WorkAhead.Limits(0, 64, 500_000);
  private static final Executor NEW_THREAD = task -> new Thread(task).start();
  private static final Executor REFUSING =
      task -> {
        throw new RejectedExecutionException();
      };

  private final List<Integer> written = new ArrayList<>();

  @Test
  void writesEveryDocumentOnceAndInOrder() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 50; round++) {
      written.clear();
      int size = random.nextInt(300);
      try (WorkAhead work =
          new WorkAhead(round % 5 == 0 ? REFUSING : NEW_THREAD, round % 4, LIMITS)) {
        for (int i = 0; i < size; i++) {
          int number = i;
          work.add(1L << random.nextInt(21), () -> number, written::add);
          assertTrue(i - written.size() < LIMITS.maxDocuments());
        }
        work.writeAll();
      }
      assertEquals(IntStream.range(0, size).boxed().toList(), written);
    }
  }

  @Test
  void aLargeDocumentWaitsForNoOther() throws IOException {
    try (WorkAhead work = new WorkAhead(REFUSING, 1, LIMITS)) {
      work.add(10, () -> 0, written::add);
      assertEquals(List.of(), written);
      work.add(10_000_000, () -> 1, written::add);
      assertEquals(List.of(0, 1), written);
    }
  }

  @Test
  void theFewestDocumentsWaitWhateverTheirSize() throws IOException {
    try (WorkAhead work = new WorkAhead(REFUSING, 1, new WorkAhead.Limits(2, 64, 100))) {
      work.add(1000, () -> 0, written::add);
      work.add(1000, () -> 1, written::add);
      assertEquals(List.of(), written);
      work.add(1000, () -> 2, written::add);
      assertEquals(List.of(0), written);
    }
  }

  @Test
  void anErrorComesInItsTurnAndDropsWhatFollows() throws IOException {
    try (WorkAhead work = new WorkAhead(REFUSING, 1, LIMITS)) {
      work.add(10, () -> 0, written::add);
      work.<Integer>add(
          10,
          () -> {
            throw new OutOfMemoryError();
          },
          written::add);
      work.add(10, () -> 2, written::add);
      assertThrows(OutOfMemoryError.class, work::writeAll);
      work.writeAll();
    }
    assertEquals(List.of(0), written);
  }
}
