package keyphrases.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import keyphrases.analysis.Word;
import keyphrases.resource.Resource;
import keyphrases.resource.TabbedLines;
import keyphrases.util.Internal;

/** Word frequencies in memory: counted over some texts, or read from a file. Immutable. */
public final class WordCounts implements WordStatistics {
  private static final String FORMAT = "keyphrase statistics 1";

  private final long documents;
  private final long tokens;
  private final List<String> words;
  private final TermCounts counts;

  private WordCounts(long documents, long tokens, List<String> words, TermCounts counts) {
    this.documents = documents;
    this.tokens = tokens;
    this.words = words;
    this.counts = counts;
  }

  /**
   * Reads what {@link #write} wrote.
   *
   * @throws keyphrases.settings.SettingException if it is damaged, or of a later release
   */
  @Internal
  public static WordCounts read(Resource file) {
    TabbedLines lines = new TabbedLines(file);
    lines.expect(FORMAT);
    Builder read = new Builder();
    read.documents = lines.number();
    read.tokens = lines.number();
    for (long left = lines.number(); left > 0; left--) {
      read.count(lines.text(), lines.number(), lines.number());
    }
    if (lines.hasMore()) {
      throw lines.error("there are more words than the second line says");
    }
    return read.build();
  }

  /** As {@link #read(Resource)}. */
  public static WordCounts read(Reader in) throws IOException {
    StringWriter text = new StringWriter();
    in.transferTo(text);
    return read(new Resource("The statistics file", text.toString().getBytes(UTF_8)));
  }

  /** Writes the format's name; the documents, tokens and words; and each word's two counts. */
  public void write(Writer out) throws IOException {
    out.write(FORMAT + "\n" + documents + "\t" + tokens + "\t" + words.size() + "\n");
    for (String word : words.stream().sorted().toList()) {
      long key = TermCounts.key(word);
      out.write(word + "\t" + counts.holders(key) + "\t" + counts.uses(key) + "\n");
    }
  }

  public long documents() {
    return documents;
  }

  @Override
  public Lookup lookUp(String[] words) {
    Frequency[] found = new Frequency[words.length];
    for (int i = 0; i < words.length; i++) {
      found[i] = counts.frequency(TermCounts.key(words[i]), documents, tokens);
    }
    return new Lookup(documents, tokens, found);
  }

  /**
   * Counts documents. Thread-safe, and bounded: past a million words, it forgets the rarest so far.
   * From there on, the counts depend on the order of the documents.
   */
  public static final class Builder {
    private static final int MAX_WORDS = 1_000_000;

    private List<String> words = new ArrayList<>();
    private TermCounts counts = new TermCounts(0);
    private long documents;
    private long tokens;

    /** Counts one document's tokens. Stop words add only to the total, unless they are markers. */
    @Internal
    public void add(List<Word> document) {
      Builder own = new Builder();
      own.counts = new TermCounts(Math.min(document.size() / 2, 1 << 12));
      for (Word word : document) {
        if (word.shape().isWord()) {
          own.documents = 1;
          own.tokens++;
          if (!word.isStop() || word.isMarker()) {
            own.countUse(word.lowerCase());
          }
        }
      }
      addAll(own);
    }

    /** The first use of a word makes the one document its holder. */
    private void countUse(String word) {
      long key = TermCounts.key(word);
      if (counts.add(key, 0, 1)) {
        counts.add(key, 1, 0);
        words.add(word);
      }
    }

    private void count(String word, long holders, long uses) {
      if (counts.add(TermCounts.key(word), holders, uses)) {
        words.add(word);
      }
    }

    /** Moves another builder's counts here, so that threads can count apart and add up in order. */
    public void addAll(Builder other) {
      takeOver(other.build());
    }

    private synchronized void takeOver(WordCounts more) {
      documents += more.documents;
      tokens += more.tokens;
      if (words.isEmpty()) {
        words = more.words;
        counts = more.counts;
      } else {
        for (String word : more.words) {
          long key = TermCounts.key(word);
          count(word, more.counts.holders(key), more.counts.uses(key));
        }
      }
      if (words.size() > MAX_WORDS) {
        for (long rare = 1; words.size() > MAX_WORDS / 2; rare *= 2) {
          forgetUpTo(rare);
        }
      }
    }

    private void forgetUpTo(long holders) {
      List<String> kept = new ArrayList<>();
      for (String word : words) {
        long key = TermCounts.key(word);
        if (counts.holders(key) > holders) {
          kept.add(word);
        } else {
          counts.remove(key);
        }
      }
      words = kept;
    }

    /** Hands over what was counted, and starts afresh. */
    public synchronized WordCounts build() {
      WordCounts all = new WordCounts(documents, tokens, words, counts);
      words = new ArrayList<>();
      counts = new TermCounts(0);
      documents = 0;
      tokens = 0;
      return all;
    }
  }
}
