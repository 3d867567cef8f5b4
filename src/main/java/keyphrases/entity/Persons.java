package keyphrases.entity;

import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.List;
import keyphrases.analysis.Document;
import keyphrases.analysis.tagger.Tag;
import keyphrases.candidate.Surnames;

/** Makes one person of "Angela Merkel", "Angela D. Merkel" and "Merkel". */
final class Persons {
  private final Pieces pieces;
  private final Cover cover;

  /** By the key of a surname: the last full name so far or, before any, the first to come. */
  private final LongObjectHashMap<Span> bearers = new LongObjectHashMap<>();

  /** By the keys of a first and a last name: the first mention with both. */
  private final LongObjectHashMap<Span> firstMentions = new LongObjectHashMap<>();

  private final IntObjectHashMap<Span> referents = new IntObjectHashMap<>();

  private Persons(Pieces pieces, Cover cover) {
    this.pieces = pieces;
    this.cover = cover;
  }

  /** Makes persons of lone surnames, and gives the full names by the first pieces of mentions. */
  static IntObjectHashMap<Span> resolve(Pieces pieces, Cover cover) {
    Persons persons = new Persons(pieces, cover);
    List<Span> spans = cover.spans();
    for (int i = spans.size() - 1; i >= 0; i--) {
      if (persons.isFullName(spans.get(i))) {
        persons.remember(spans.get(i));
      }
    }
    for (int start = 0; start < pieces.size() && !persons.bearers.isEmpty(); ) {
      start = persons.visit(start);
    }
    return persons.referents;
  }

  private boolean isFullName(Span span) {
    return span.type().equals(EntityTypes.PERSON)
        && pieces.token(span.start()) < pieces.token(span.end() - 1)
        && pieces.get(span.end() - 1).hasCapital;
  }

  /** Each ending of a name may stand for it: "Leyen", but also "von der Leyen". */
  private void remember(Span name) {
    int end = name.end() - (Surnames.isSuffix(pieces.get(name.end() - 1).token) ? 1 : 0);
    for (int token = pieces.token(name.start()) + 1; pieces.firstOf(token) < end; token++) {
      bearers.put(pieces.key(pieces.firstOf(token), end), name);
    }
  }

  /** Handles the name or the free token that starts at a piece, and gives the piece after it. */
  private int visit(int start) {
    Span span = cover.at(start);
    if (span == null && !pieces.get(start).hasCapital) {
      return start + 1;
    }
    int end = span == null ? start + 1 : span.end();
    Span bearer = bearers.get(pieces.key(start, end));
    if (bearer != null && (span == null ? standsAlone(start) : mayBePerson(span))) {
      cover.put(new Span(start, end, EntityTypes.PERSON));
      referents.put(start, firstMention(bearer));
    } else if (span != null && isFullName(span)) {
      remember(span);
      referents.put(start, firstMention(span));
    }
    return end;
  }

  /** Only middle initials may differ: "Mary Jo White" need not be "Mary White". */
  private Span firstMention(Span name) {
    long key = 0;
    for (int i = name.start(); i < name.end(); i++) {
      String text = pieces.get(i).word.text();
      boolean initial = i > name.start() && text.length() == 2 && text.endsWith(".");
      key = initial ? key : pieces.extend(key, i);
    }
    if (!firstMentions.containsKey(key)) {
      firstMentions.put(key, name);
    }
    return firstMentions.get(key);
  }

  private boolean standsAlone(int piece) {
    boolean beforeName = pieces.continues(piece + 1) && pieces.get(piece + 1).hasCapital;
    return !beforeName && !isThing(piece, piece + 1);
  }

  /** After "George Washington" and "Henry Ford", not "in Washington" or "the Ford". */
  private boolean mayBePerson(Span span) {
    if (span.type().equals(EntityTypes.PERSON)) {
      return true;
    }
    boolean place = span.type().equals(EntityTypes.LOCATION) && tagBefore(span.start()) == Tag.ADP;
    return !span.certain() && !place && !isThing(span.start(), span.end());
  }

  /** In "the Obama administration" the article belongs to the noun. */
  private boolean isThing(int start, int end) {
    boolean modifies =
        pieces.continues(end) && pieces.document().tag(pieces.token(end)) == Tag.NOUN;
    return tagBefore(start) == Tag.DET && !modifies;
  }

  private Tag tagBefore(int piece) {
    Document document = pieces.document();
    int token = pieces.token(piece);
    return token > 0 && document.continues(token) ? document.rawTag(token - 1) : Tag.PUNCT;
  }
}
