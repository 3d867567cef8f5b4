package keyphrases.train.entity;

import static keyphrases.entity.PieceFeatures.REACH;
import static keyphrases.entity.PieceFeatures.WINDOW;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.ShortArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import keyphrases.analysis.DocumentAnalyzer;
import keyphrases.analysis.Language;
import keyphrases.analysis.Passage;
import keyphrases.entity.EntityModel;
import keyphrases.entity.Piece;
import keyphrases.entity.PieceFeatures;
import keyphrases.entity.PieceLabels;
import keyphrases.entity.Pieces;
import keyphrases.entity.WordClasses;
import keyphrases.resource.Resources;
import keyphrases.settings.SettingException;
import keyphrases.settings.Settings;
import keyphrases.train.entity.LabelledText.Name;

/** Fits an {@link EntityModel} on texts that it analyses as the extractor does. Not thread-safe. */
public final class EntityTrainer {
  private static final int LOWER_CASE_INTERVAL = 5;

  /** Hears how far training has come. */
  public interface Listener {
    void update(long done, long total);
  }

  private record Analysed(Pieces pieces, List<Name> names, Set<String> markedTypes) {}

  private final Language language;
  private final DocumentAnalyzer analyzer;
  private final ClassInducer inducer = new ClassInducer();
  private final List<Analysed> texts = new ArrayList<>();
  private final Set<String> types = new TreeSet<>();

  /** Features are numbered as they are met. */
  private final IntIntHashMap featureNumbers = new IntIntHashMap();

  private final IntArrayList featureHashes = new IntArrayList();

  public EntityTrainer(Language language, Resources resources) {
    this.language = language;
    analyzer = new DocumentAnalyzer(language, null, Settings.DEFAULTS, resources);
  }

  /** Adds a text from which to learn only which words are alike. */
  public void addUnlabelled(List<Passage> passages) {
    inducer.add(analyse(passages));
  }

  /**
   * Adds a corpus.
   *
   * @param partial whether it leaves unmarked the types that only other corpora have
   * @param lowerCase whether to learn from some of its texts in lower case as well
   */
  public void add(List<LabelledText> corpus, boolean partial, boolean lowerCase) {
    Set<String> own = new TreeSet<>();
    Set<String> marked = partial ? own : types;
    for (int i = 0; i < corpus.size(); i++) {
      LabelledText text = corpus.get(i);
      text.names().forEach(name -> own.add(name.type()));
      Pieces pieces = analyse(List.of(Passage.body(text.text())));
      inducer.add(pieces);
      texts.add(new Analysed(pieces, text.names(), marked));
      String lower = text.text().toLowerCase(Locale.ROOT);
      if (lowerCase && i % LOWER_CASE_INTERVAL == 0 && lower.length() == text.text().length()) {
        texts.add(new Analysed(analyse(List.of(Passage.body(lower))), text.names(), marked));
      }
    }
    types.addAll(own);
    if (types.size() > PieceLabels.MAX_TYPES) {
      throw new SettingException(
          "A model has at most " + PieceLabels.MAX_TYPES + " types: " + types);
    }
  }

  private Pieces analyse(List<Passage> passages) {
    return new Pieces(analyzer.analyse(passages), passages);
  }

  public EntityModel train(Listener listener) {
    PieceLabels labels = new PieceLabels(List.copyOf(types));
    WordClasses classes = inducer.induce();
    List<TrainingSentence> examples = examples(labels, new PieceFeatures(classes));
    Descent descent = new Descent(labels, featureHashes.size());
    descent.fit(examples, listener);
    return model(labels, classes, descent);
  }

  private List<TrainingSentence> examples(PieceLabels labels, PieceFeatures features) {
    List<TrainingSentence> examples = new ArrayList<>();
    IdentityHashMap<Piece, int[][]> known = new IdentityHashMap<>();
    for (Analysed text : texts) {
      Pieces pieces = text.pieces();
      boolean[] unmarked = new boolean[labels.size()];
      for (int label = 1; label < unmarked.length; label++) {
        unmarked[label] = !text.markedTypes().contains(labels.type(label));
      }
      Name[] names = namesByPiece(text);
      for (int sentence = 0; sentence < pieces.document().sentences(); sentence++) {
        int start = pieces.sentenceStart(sentence);
        int end = pieces.sentenceStart(sentence + 1);
        int[][][] spellings = new int[end - start][][];
        int[][] contexts = new int[end - start][];
        for (int i = start; i < end; i++) {
          int at = i;
          spellings[i - start] = known.computeIfAbsent(pieces.get(i), p -> spelling(p, features));
          contexts[i - start] = numbered(out -> features.inContext(pieces, at, start, end, out));
        }
        byte[] right = labelsOf(Arrays.copyOfRange(names, start, end), labels);
        examples.add(new TrainingSentence(spellings, contexts, right, unmarked));
      }
    }
    return examples;
  }

  /**
   * A piece belongs to the first name that it overlaps. Corpora differ on a last "'s": it is none.
   */
  private static Name[] namesByPiece(Analysed text) {
    Pieces pieces = text.pieces();
    Name[] names = new Name[pieces.size()];
    int i = 0;
    for (Name name : text.names()) {
      for (; i < names.length && pieces.startOffset(i) < name.end(); i++) {
        boolean owns = pieces.get(i).isPossessive() && pieces.endOffset(i) >= name.end();
        if (pieces.endOffset(i) > name.start() && !owns) {
          names[i] = name;
        }
      }
    }
    return names;
  }

  private static byte[] labelsOf(Name[] names, PieceLabels labels) {
    byte[] result = new byte[names.length];
    for (int start = 0, end; start < names.length; start = end) {
      Name name = names[start];
      end = start + 1;
      while (name != null && end < names.length && name.equals(names[end])) {
        end++;
      }
      for (int i = start; name != null && i < end; i++) {
        result[i] = (byte) labels.of(name.type(), i, start, end);
      }
    }
    return result;
  }

  private int[][] spelling(Piece piece, PieceFeatures features) {
    int[][] byDistance = new int[WINDOW][];
    Arrays.setAll(
        byDistance, slot -> numbered(out -> features.ofSpelling(piece, slot - REACH, out)));
    return byDistance;
  }

  private int[] numbered(Consumer<IntConsumer> source) {
    IntArrayList numbers = new IntArrayList(16);
    source.accept(
        hash -> {
          if (featureNumbers.putIfAbsent(hash, featureHashes.size())) {
            featureHashes.add(hash);
          }
          numbers.add(featureNumbers.get(hash));
        });
    return numbers.toArray();
  }

  private EntityModel model(PieceLabels labels, WordClasses classes, Descent descent) {
    int width = labels.size();
    short[] transitions = new short[width * width];
    for (int i = 0; i < transitions.length; i++) {
      transitions[i] = whole(descent.transition(i % width, i / width));
    }
    IntArrayList kept = new IntArrayList();
    ShortArrayList weights = new ShortArrayList();
    for (int feature = 0; feature < featureHashes.size(); feature++) {
      short[] row = new short[width];
      boolean counts = false;
      for (int label = 0; label < width; label++) {
        row[label] = whole(descent.weight(feature, label));
        counts |= row[label] != 0;
      }
      if (counts) {
        kept.add(featureHashes.get(feature));
        weights.add(row, 0, width);
      }
    }
    return new EntityModel(
        language.code(), labels, classes, transitions, kept.toArray(), weights.toArray());
  }

  private static short whole(float weight) {
    return (short) Math.round(weight * EntityModel.UNIT);
  }
}
