package keyphrases.entity;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.carrotsearch.hppc.IntArrayList;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import keyphrases.analysis.Document;
import keyphrases.resource.Resource;
import keyphrases.settings.SettingException;
import opennlp.tools.namefind.NameFinderME;
import opennlp.tools.namefind.TokenNameFinderModel;
import opennlp.tools.util.ext.ExtensionLoader;

/** Runs a user's OpenNLP name-finder model on our tokens. */
final class OpenNlpRecogniser implements Recogniser {
  /** Spelt in two parts, or relocation would rewrite this string as well. */
  private static final String ORIGINAL_PACKAGE = String.join(".", "opennlp", "tools", "");

  private static final String ACTUAL_PACKAGE =
      NameFinderME.class.getPackageName().replaceFirst("namefind$", "");

  private static final String MANIFEST = "manifest.properties";
  private static final String FEATURES = "generator.featuregen";

  /** The time of OpenNLP's beam search grows with the square of a sentence's length. */
  private static final int MAX_SENTENCE_LENGTH = 500;

  static {
    ExtensionLoader.registerAllowedPackage(ACTUAL_PACKAGE);
  }

  private final TokenNameFinderModel model;

  /** The model's labels that are types. */
  private final Map<String, String> types = new HashMap<>();

  /** A finder is slow to make and not thread-safe. */
  private final Queue<NameFinderME> idle = new ConcurrentLinkedQueue<>();

  OpenNlpRecogniser(Resource archive, EntityTypes names) {
    try {
      model = new TokenNameFinderModel(relocated(archive));
      idle.add(new NameFinderME(model));
    } catch (IOException | RuntimeException e) {
      throw new SettingException(archive.name() + " is no usable OpenNLP name finder: " + e, e);
    }
    for (String outcome : model.getNameFinderSequenceModel().getOutcomes()) {
      int dash = outcome.lastIndexOf('-');
      if (dash > 0) {
        String label = outcome.substring(0, dash);
        names.of(label).ifPresent(type -> types.put(label, type));
      }
    }
  }

  /** Whether a file is a ZIP archive, as OpenNLP's models are. */
  static boolean reads(Resource file) {
    try (InputStream in = file.stream()) {
      return in.read() == 'P' && in.read() == 'K';
    } catch (IOException e) {
      throw new SettingException("Cannot read " + file.name(), e);
    }
  }

  /** A model names OpenNLP's classes, which have other names in the plugin's JAR. */
  private static InputStream relocated(Resource archive) throws IOException {
    Map<String, byte[]> entries = new HashMap<>();
    try (ZipInputStream zip = new ZipInputStream(archive.stream());
        InputStream defaults = NameFinderME.class.getResourceAsStream("ner-default-features.xml")) {
      entries.put(FEATURES, Objects.requireNonNull(defaults).readAllBytes());
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        entries.put(entry.getName(), zip.readAllBytes());
      }
    }
    for (String name : List.of(MANIFEST, FEATURES)) {
      entries.computeIfPresent(
          name,
          (key, bytes) ->
              new String(bytes, ISO_8859_1)
                  .replace(ORIGINAL_PACKAGE, ACTUAL_PACKAGE)
                  .getBytes(ISO_8859_1));
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return new ByteArrayInputStream(bytes.toByteArray());
  }

  @Override
  public String language() {
    return model.getLanguage();
  }

  @Override
  public List<Span> find(Pieces pieces) {
    NameFinderME finder = Objects.requireNonNullElseGet(idle.poll(), () -> new NameFinderME(model));
    List<Span> found = new ArrayList<>();
    Document document = pieces.document();
    for (int sentence = 0; sentence < document.sentences(); sentence++) {
      int end = document.sentenceStart(sentence + 1);
      for (int from = document.sentenceStart(sentence); from < end; from += MAX_SENTENCE_LENGTH) {
        find(finder, pieces, from, Math.min(end, from + MAX_SENTENCE_LENGTH), found);
      }
    }
    finder.clearAdaptiveData();
    idle.add(finder);
    return found;
  }

  /** Such models know words as they are written, and a possessive ending as a token of its own. */
  private void find(NameFinderME finder, Pieces pieces, int from, int to, List<Span> found) {
    List<String> words = new ArrayList<>();
    IntArrayList firstPieces = new IntArrayList();
    for (int token = from; token < to; token++) {
      String written = pieces.written(token);
      int last = pieces.firstOf(token + 1) - 1;
      boolean possessive = pieces.get(last).isPossessive();
      words.add(possessive ? written.substring(0, pieces.get(last).from) : written);
      firstPieces.add(pieces.firstOf(token));
      if (possessive) {
        words.add("'s");
        firstPieces.add(last);
      }
    }
    firstPieces.add(pieces.firstOf(to));
    for (var span : finder.find(words.toArray(String[]::new))) {
      String type = span.getType() == null ? EntityTypes.OTHER : types.get(span.getType());
      if (type != null) {
        found.add(new Span(firstPieces.get(span.getStart()), firstPieces.get(span.getEnd()), type));
      }
    }
  }
}
