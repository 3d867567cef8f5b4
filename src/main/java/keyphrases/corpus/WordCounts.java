package keyphrases.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import keyphrases.analysis.Word;
import keyphrases.resource.Resource;
import keyphrases.resource.TabbedLines;

/** Word frequencies in memory: counted over some texts, or read from a file. Immutable. */
public final class WordCounts implements WordStatistics {
  private static final String FORMAT = "keyphrase statistics 1";

  private static final class Count {
    long documents;
    long tokens;

    Count add(Count other) {
      documents += other.documents;
      tokens += other.tokens;
      return this;
    }
  }

  private record Tally(long documents, long tokens, Map<String, Count> counts) {}

  private final long documents;
  private final long tokens;
  private final Map<String, Frequency> frequencies = new HashMap<>();
  private final Map<String, Count> counts;

  private WordCounts(long documents, long tokens, Map<String, Count> counts) {
    this.documents = documents;
    this.tokens = tokens;
    this.counts = counts;
    counts.forEach(
        (word, count) ->
            frequencies.put(
                word,
                new Frequency(
                    Math.min(1, (float) count.documents / Math.max(1, documents)),
                    Math.min(1, (float) count.tokens / Math.max(1, tokens)))));
  }

  /**
   * Reads what {@link #write} wrote.
   *
   * @throws keyphrases.settings.SettingException if it is damaged, or of a later release
   */
  public static WordCounts read(Resource file) {
    TabbedLines lines = new TabbedLines(file);
    lines.expect(FORMAT);
    long documents = lines.number();
    long tokens = lines.number();
    Map<String, Count> counts = new HashMap<>();
    for (long words = lines.number(); words > 0; words--) {
      Count count = counts.computeIfAbsent(lines.text(), word -> new Count());
      count.documents = lines.number();
      count.tokens = lines.number();
    }
    if (lines.hasMore()) {
      throw lines.error("there are more words than the second line says");
    }
    return new WordCounts(documents, tokens, counts);
  }

  /** As {@link #read(Resource)}. */
  public static WordCounts read(Reader in) throws IOException {
    StringWriter text = new StringWriter();
    in.transferTo(text);
    return read(new Resource("The statistics file", text.toString().getBytes(UTF_8)));
  }

  /** Writes the format's name; the documents, tokens and words; and each word's two counts. */
  public void write(Writer out) throws IOException {
    out.write(FORMAT + "\n" + documents + "\t" + tokens + "\t" + counts.size() + "\n");
    for (Map.Entry<String, Count> word : new TreeMap<>(counts).entrySet()) {
      Count count = word.getValue();
      out.write(word.getKey() + "\t" + count.documents + "\t" + count.tokens + "\n");
    }
  }

  public long documents() {
    return documents;
  }

  @Override
  public Lookup lookUp(String[] words) {
    Frequency[] found = new Frequency[words.length];
    for (int i = 0; i < words.length; i++) {
      found[i] = frequencies.getOrDefault(words[i], Frequency.UNSEEN);
    }
    return new Lookup(documents, tokens, found);
  }

  /**
   * Counts documents. Thread-safe, and bounded: past a million words, it forgets the rarest so far.
   * From there on, the counts depend on the order of the documents.
   */
  public static final class Builder {
    private static final int MAX_WORDS = 1_000_000;

    private Map<String, Count> counts = new HashMap<>();
    private long documents;
    private long tokens;

    /** Counts one document's tokens. Stop words add only to the total, unless they are markers. */
    public void add(List<Word> document) {
      // Unlike an open-addressed map, this stays quick for words whose hash codes collide.
      Map<String, Count> own = new HashMap<>(Math.min(document.size(), 1 << 12));
      int length = 0;
      for (Word word : document) {
        if (word.shape().isWord()) {
          length++;
          if (!word.isStop() || word.isMarker()) {
            Count count = own.computeIfAbsent(word.lowerCase(), key -> new Count());
            count.documents = 1;
            count.tokens++;
          }
        }
      }
      takeOver(new Tally(length > 0 ? 1 : 0, length, own));
    }

    /** Moves another builder's counts here, so that threads can count apart and add up in order. */
    public void addAll(Builder other) {
      takeOver(other.drain());
    }

    private synchronized void takeOver(Tally more) {
      documents += more.documents;
      tokens += more.tokens;
      if (counts.isEmpty()) {
        counts = more.counts;
      } else {
        more.counts.forEach((word, count) -> counts.merge(word, count, Count::add));
      }
      if (counts.size() > MAX_WORDS) {
        for (long rare = 1; counts.size() > MAX_WORDS / 2; rare *= 2) {
          long limit = rare;
          counts.values().removeIf(count -> count.documents <= limit);
        }
      }
    }

    /** Hands over what was counted, and starts afresh. */
    public WordCounts build() {
      Tally all = drain();
      return new WordCounts(all.documents, all.tokens, all.counts);
    }

    private synchronized Tally drain() {
      Tally all = new Tally(documents, tokens, counts);
      counts = new HashMap<>();
      documents = 0;
      tokens = 0;
      return all;
    }
  }
}
