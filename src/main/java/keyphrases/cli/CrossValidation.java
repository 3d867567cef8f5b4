package keyphrases.cli;

import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import keyphrases.analysis.Passage;
import keyphrases.cli.input.InputDocument;
import keyphrases.cli.input.Temporary;
import keyphrases.extract.KeyphraseExtractor;
import keyphrases.rank.learned.Model;
import keyphrases.settings.ModelSettings;

/** Splits documents into folds, so that each is scored by a model that has not seen it. */
final class CrossValidation {
  private final List<List<InputDocument>> folds = new ArrayList<>();

  /** Copies of one text share a fold. There are fewer folds if there are fewer texts. */
  CrossValidation(List<InputDocument> documents, int count) {
    Map<List<Passage>, Integer> numbers = new HashMap<>();
    for (InputDocument document : count == 0 ? List.<InputDocument>of() : documents) {
      numbers.putIfAbsent(document.article().passages(), numbers.size());
      int fold = numbers.getOrDefault(document.article().passages(), 0) % count;
      if (fold == folds.size()) {
        folds.add(new ArrayList<>());
      }
      folds.get(fold).add(document);
    }
    if (folds.size() == 1) {
      folds.clear();
    }
  }

  int size() {
    return folds.size();
  }

  List<InputDocument> heldOut(int fold) {
    return folds.get(fold);
  }

  List<InputDocument> allBut(int fold) {
    List<List<InputDocument>> others = new ArrayList<>(folds);
    others.remove(fold);
    return others.stream().flatMap(List::stream).toList();
  }

  /** Goes through a file, so that what is scored is what users would load. */
  static KeyphraseExtractor using(Model model, KeyphraseExtractor extractor) throws IOException {
    try (Temporary file = Temporary.create(() -> Files.createTempFile("keyphrases", ".model"))) {
      try (Writer out = Files.newBufferedWriter(file.path(), WRITE)) {
        model.write(out);
      }
      return extractor.with(Map.of(ModelSettings.MODEL.name(), file.path().toString()));
    }
  }
}
