package keyphrases.candidate;

import static keyphrases.candidate.Surnames.isNamePart;
import static keyphrases.settings.CandidateSettings.MAX_LENGTH;
import static keyphrases.settings.CandidateSettings.MAX_WORDS;
import static keyphrases.settings.CandidateSettings.MIN_LENGTH;
import static keyphrases.settings.CandidateSettings.MIN_WORDS;
import static keyphrases.settings.CandidateSettings.PATTERN;

import java.util.function.Predicate;
import keyphrases.analysis.Document;
import keyphrases.analysis.Language;
import keyphrases.analysis.PhraseKey;
import keyphrases.analysis.Shape;
import keyphrases.analysis.Word;
import keyphrases.analysis.tagger.Tag;
import keyphrases.settings.CandidateSettings.Kind;
import keyphrases.settings.Settings;

/** Finds the stretches of a document that may become keyphrases. Thread-safe. */
public final class CandidateFinder {
  /** The longest phrase that {@code maxWords} can allow, which also bounds the work per token. */
  public static final int LONGEST = 16;

  private static final int USUAL_MAX_WORDS = 5;
  private static final int IN_NAMES = Tag.setOf(Tag.PROPN, Tag.LINK);

  private final Kind kind;
  private final TagPattern pattern;
  private final PhraseList vocabulary;
  private final PhraseList synonyms;
  private final int minWords;
  private final int maxWords;
  private final int minLength;
  private final int maxLength;

  /**
   * Reads the settings for candidates.
   *
   * @param kind any but {@code AUTO}
   * @param vocabulary unless it is empty, only its phrases are candidates, whatever their tags
   */
  public CandidateFinder(
      Kind kind, Settings settings, Language language, PhraseList vocabulary, PhraseList synonyms) {
    this.kind = kind;
    this.vocabulary = vocabulary;
    this.synonyms = synonyms;
    String own = settings.get(PATTERN);
    pattern = new TagPattern(own.isEmpty() ? language.pattern() : own);
    minWords = settings.get(MIN_WORDS);
    maxWords = settings.get(MAX_WORDS).orElse(vocabulary.isEmpty() ? USUAL_MAX_WORDS : LONGEST);
    minLength = settings.get(MIN_LENGTH);
    maxLength = settings.get(MAX_LENGTH);
    if (minWords > maxWords) {
      throw MIN_WORDS.reject(minWords, "no more than maxWords, which is " + maxWords);
    }
    if (minLength > maxLength) {
      throw MIN_LENGTH.reject(minLength, "no more than maxLength, which is " + maxLength);
    }
  }

  /**
   * Finds candidates, among them some names whatever their tags.
   *
   * @param names in text order, each as its first token and the one after its last
   * @param keptApart the acronyms that another list tells from the words that they resemble. Any
   *     other may be mere emphasis, as in "FAKE NEWS".
   */
  public Candidates find(Document document, int[] names, Predicate<PhraseKey> keptApart) {
    Mentions mentions =
        new Mentions(
            document, key -> vocabulary.has(key) || synonyms.has(key) || keptApart.test(key));
    if (!vocabulary.isEmpty()) {
      listed(document, mentions);
      return new Candidates(mentions);
    }
    switch (kind) {
      case AUTO, PHRASES -> longestMatches(document, mentions);
      case PARTS -> allMatches(document, mentions);
      case NGRAMS -> ngrams(document, mentions);
      case WORDS -> words(document, mentions);
      case ENTITIES -> {}
    }
    Mentions all = names.length == 0 ? mentions : withNames(document, mentions, names);
    ShortForms.fold(document, all);
    return new Candidates(all);
  }

  /** The key of the candidate that a phrase counts for: its synonym's, its heading's or its own. */
  public PhraseKey concept(PhraseKey phrase) {
    return vocabulary.preferred(synonyms.preferred(phrase));
  }

  /** No phrase of more tokens has another {@link #concept} than itself. */
  public int longestListed() {
    return Math.max(vocabulary.longest(), synonyms.longest());
  }

  /** Merges the two in text order. A name replaces the same stretch, which may be half a name. */
  private Mentions withNames(Document document, Mentions found, int[] names) {
    Mentions all = found.emptyCopy(document);
    int m = 0;
    for (int n = 0; n <= names.length; n += 2) {
      int start = n < names.length ? names[n] : document.size();
      int end = n < names.length ? names[n + 1] : start;
      for (; m < found.size && found.start[m] <= start; m++) {
        int to = found.start[m] + found.length[m];
        if (found.start[m] < start || to != end) {
          int phrase = found.phrase[m];
          all.add(found.keys[phrase], found.acronyms[phrase], found.start[m], to, found.flags[m]);
        }
      }
      if (end > start && end - start <= maxWords) {
        add(document, all, document.key(start, end), start, end, 0);
      }
    }
    return all;
  }

  private void longestMatches(Document document, Mentions mentions) {
    for (int start = 0; start < document.size(); ) {
      int end = longestMatch(document, start);
      // Of a match that is too long, keep the end, where English and German have the head.
      int from = start;
      while (from < end && (end - from > maxWords || longestMatch(document, from) < end)) {
        from++;
      }
      if (from < end) {
        add(document, mentions, document.key(from, end), from, end, 0);
      }
      start = Math.max(end, start + 1);
    }
  }

  private int longestMatch(Document document, int start) {
    int end = start;
    int state = TagPattern.START;
    for (int i = start; i < start + LONGEST && (i == start || document.continues(i)); i++) {
      state = pattern.step(state, document.tag(i));
      if (state == TagPattern.DEAD) {
        break;
      }
      end = pattern.accepts(state) ? i + 1 : end;
    }
    return end;
  }

  private void allMatches(Document document, Mentions mentions) {
    for (int start = 0; start < document.size(); start++) {
      int state = pattern.step(TagPattern.START, document.generousTag(start));
      if (state == TagPattern.DEAD) {
        continue;
      }
      boolean opensInName = cutsName(document, start);
      long key = 0;
      for (int end = start + 1; state != TagPattern.DEAD; end++) {
        key = document.word(end - 1).extend(key);
        if (pattern.accepts(state)) {
          boolean half = opensInName || cutsName(document, end);
          add(document, mentions, key, start, end, half ? Mentions.HALF_NAME : 0);
        }
        // "President Obama" would be a second facet value for one person.
        if (end - start == maxWords || !document.continues(end) || followsTitle(document, end)) {
          break;
        }
        state = pattern.step(state, document.generousTag(end));
      }
    }
  }

  /** Whether one name runs from the token before into this one. A title may be cut off a name. */
  private static boolean cutsName(Document document, int token) {
    return token > 0
        && document.continues(token)
        && (document.count(token - 1, IN_NAMES) | document.count(token, IN_NAMES)) != 0
        && joinsName(document, token);
  }

  private static boolean joinsName(Document document, int token) {
    Tag before = document.tag(token - 1);
    Tag after = document.tag(token);
    Word left = document.word(token - 1);
    Word right = document.word(token);
    if (before == Tag.LINK || after == Tag.LINK) {
      return (before == Tag.LINK ? right : left).shape().hasCapital();
    }
    if (before == Tag.NOUN && after == Tag.PROPN && right.shape() == Shape.NUMBER) {
      return true;
    }
    if (before != Tag.PROPN || !after.isNoun()) {
      return false;
    }
    if (left.isPossessive() || right.shape() == Shape.NUMBER) {
      return true;
    }
    return isNamePart(left)
        && isNamePart(right)
        && !(right.isTitle() && !left.isTitle())
        && !followsTitle(document, token)
        && !opensPersonalName(document, token);
  }

  /** Whether a person's name starts after a title: not so in "General Motors" or "Prime Video". */
  private static boolean followsTitle(Document document, int token) {
    Word title = document.word(token - 1);
    Word name = document.word(token);
    if (!title.isTitle()
        || !isNamePart(name)
        || name.isTitle()
        || document.tag(token) != Tag.PROPN) {
      return false;
    }
    boolean afterTitle = document.continues(token - 1) && document.word(token - 2).isTitle();
    return afterTitle || title.usage().adjective() < 50 || document.language().mayBeGivenName(name);
  }

  /** Whether a given name and a surname follow a description, as in "Democrat Joe Biden". */
  private static boolean opensPersonalName(Document document, int token) {
    Language language = document.language();
    Word left = document.word(token - 1);
    return document.continues(token + 1)
        && isNamePart(document.word(token + 1))
        && document.word(token).usage().isKnown()
        && document.word(token).length() > 2
        && language.mayBeGivenName(document.word(token))
        && !language.mayBeGivenName(left)
        && !language.isNamePrefix(left);
  }

  private void ngrams(Document document, Mentions mentions) {
    for (int start = 0; start < document.size(); start++) {
      long key = 0;
      for (int i = start; i < start + maxWords && mayBoundNgram(document, start); i++) {
        if (i > start && (!document.continues(i) || !document.word(i).shape().isWord())) {
          break;
        }
        key = document.word(i).extend(key);
        if (mayBoundNgram(document, i)) {
          add(document, mentions, key, start, i + 1, 0);
        }
      }
    }
  }

  private static boolean mayBoundNgram(Document document, int token) {
    Word word = document.word(token);
    return word.shape().isWord() && !word.isStop() && document.tag(token) != Tag.X;
  }

  private void words(Document document, Mentions mentions) {
    for (int i = 0; i < document.size(); i++) {
      if (document.tag(i).isNounOrAdjective()) {
        add(document, mentions, document.word(i).key(), i, i + 1, 0);
      }
    }
  }

  private void listed(Document document, Mentions mentions) {
    int longest = Math.min(maxWords, longestListed());
    for (int start = 0; start < document.size(); start++) {
      // A vocabulary's "Who" or "May" is not the text's "who" or "may".
      boolean stopWord = document.type(start) < 0 || document.word(start).isStop();
      PhraseKey key = PhraseKey.EMPTY;
      for (int i = start; i < start + longest && (i == start || document.continues(i)); i++) {
        key = key.plus(document.word(i));
        if ((i > start || !stopWord) && vocabulary.contains(synonyms.preferred(key))) {
          add(document, mentions, key.words(), start, i + 1, 0);
        }
      }
    }
  }

  private void add(Document document, Mentions mentions, long key, int start, int end, int flags) {
    Word first = document.word(start);
    if (first.shape() == Shape.CAPITALISED
        && end - start == 1
        && first.usage().capitalised() < 50
        && first.inLowerCase().isStop()) {
      // A stray "Never" or "About" has its capital from a quotation.
      return;
    }
    if (first.isTitle() && end - start == 1 && first.text().endsWith(".")) {
      return;
    }
    int length = end - start - 1;
    boolean acronym = false;
    for (int i = start; i < end; i++) {
      length += document.word(i).length();
      acronym |= document.word(i).isHomographAcronym();
    }
    if (end - start >= minWords && length >= minLength && length <= maxLength) {
      PhraseKey concept = concept(new PhraseKey(key, acronym));
      mentions.add(concept.words(), concept.acronym(), start, end, flags);
    }
  }
}
