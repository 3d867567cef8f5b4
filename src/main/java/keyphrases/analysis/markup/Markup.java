package keyphrases.analysis.markup;

import java.util.Locale;
import java.util.Set;
import org.jsoup.nodes.Entities;
import org.jsoup.parser.Parser;

/**
 * Drops HTML and XML markup in one pass, without a tree, so that nesting costs nothing. It is
 * stricter than a browser about what a tag is, because most texts are not HTML: {@code p < 0.05}
 * and {@code i<n and j>0} stay text.
 */
final class Markup {
  private static final char PARAGRAPH = '\u2029';
  private static final int MAX_ENTITY_LENGTH = 32;
  private static final Set<String> HIDDEN = Set.of("script", "style", "template", "svg");
  private static final Set<String> INLINE =
      names(
          "a abbr b bdi bdo big bold cite code data del dfn em font i ins italic kbd mark nobr q s"
              + " samp small span strike strong sub sup time tt u var wbr");
  private static final Set<String> WITH_BARE_ATTRIBUTES =
      names("audio button details div iframe img input option script select table td th video");

  private final String html;
  private final char[] chars;
  private final OffsetMap offsets = new OffsetMap();
  private int length;
  private boolean sawTag;

  /** Once a search for an end has failed, no later one can succeed: that keeps the pass linear. */
  private boolean commentsEnd = true;

  private boolean hiddenElementsEnd = true;

  Markup(String html) {
    this.html = html;
    chars = new char[html.length()];
  }

  private static Set<String> names(String names) {
    return Set.of(names.split(" ", -1));
  }

  static boolean occursIn(String text) {
    if (text.indexOf('<') >= 0) {
      return true;
    }
    for (int at = text.indexOf('&'); at >= 0; at = text.indexOf('&', at + 1)) {
      if (entityEnd(text, at) > at) {
        return true;
      }
    }
    return false;
  }

  PlainText strip() {
    for (int at = 0; at < html.length(); ) {
      char c = html.charAt(at);
      int next = c == '<' ? tag(at) : c == '&' ? entity(at) : at;
      if (next == at) {
        next++;
        // Indented HTML breaks its lines anywhere.
        boolean layout = c == '\n' && sawTag && (at + 1 < html.length() && isIndent(at + 1));
        append(layout ? ' ' : c, at, next);
      }
      at = next;
    }
    return new PlainText(chars, length, offsets);
  }

  private boolean isIndent(int at) {
    return html.charAt(at) == ' ' || html.charAt(at) == '\t';
  }

  private void append(char c, int start, int end) {
    offsets.add(length, start, end);
    chars[length++] = c;
  }

  /** Reads the entity at {@code at} and returns its end, which is {@code at} if there is none. */
  private int entity(int at) {
    int end = entityEnd(html, at);
    if (end > at) {
      String decoded =
          html.charAt(at + 1) == '#'
              ? Parser.unescapeEntities(html.substring(at, end), false)
              : Entities.getByName(html.substring(at + 1, end - 1));
      if (decoded.isEmpty() || decoded.length() >= end - at) {
        return at;
      }
      for (int i = 0; i < decoded.length(); i++) {
        append(decoded.charAt(i), at, end);
      }
    }
    return end;
  }

  private static int entityEnd(String text, int at) {
    int limit = Math.min(text.length(), at + MAX_ENTITY_LENGTH);
    int i = text.startsWith("#", at + 1) ? at + 2 : at + 1;
    while (i < limit && Character.isLetterOrDigit(text.charAt(i))) {
      i++;
    }
    return i > at + 2 && text.startsWith(";", i) ? i + 1 : at;
  }

  /** Reads the tag at {@code at} and returns its end, which is {@code at} if there is none. */
  private int tag(int at) {
    if (html.startsWith("<!--", at)) {
      int close = commentsEnd ? html.indexOf("-->", at) : -1;
      commentsEnd = close >= 0;
      return close < 0 ? at : close + 3;
    }
    if (html.startsWith("<![CDATA[", at)) {
      return at + "<![CDATA[".length();
    }
    boolean declaration = html.startsWith("<!", at) || html.startsWith("<?", at);
    boolean closing = html.startsWith("</", at);
    int nameStart = declaration || closing ? at + 2 : at + 1;
    int nameEnd = nameEnd(nameStart);
    if (nameEnd == nameStart) {
      return at;
    }
    String name = html.substring(nameStart, nameEnd).toLowerCase(Locale.ROOT);
    int end = attributesEnd(nameEnd, declaration || WITH_BARE_ATTRIBUTES.contains(name));
    if (end < 0) {
      return at;
    }
    sawTag = true;
    if (!closing && HIDDEN.contains(name) && html.charAt(end - 2) != '/') {
      end = closingTagStart(name, end);
    }
    if (!INLINE.contains(name)) {
      append(PARAGRAPH, at, end);
    }
    return end;
  }

  private int nameEnd(int start) {
    int i = start;
    while (i < html.length()) {
      char c = html.charAt(i);
      boolean letter = (c | ' ') >= 'a' && (c | ' ') <= 'z';
      if (!letter && (i == start || !(Character.isDigit(c) || "-:_.".indexOf(c) >= 0))) {
        break;
      }
      i++;
    }
    return i;
  }

  /** The position after the tag's {@code >}, or -1 if what follows its name is prose. */
  private int attributesEnd(int from, boolean mayBeBare) {
    boolean hasWords = false;
    boolean hasValue = false;
    for (int i = from; i < html.length(); i++) {
      char c = html.charAt(i);
      if (c == '>') {
        return !hasWords || hasValue || mayBeBare ? i + 1 : -1;
      }
      if (c == '<' || (i == from && c != '/' && !Character.isWhitespace(c))) {
        return -1;
      }
      if (c == '=') {
        // In prose, as in "a<b when x = 1 and c>d", the sign stands between spaces.
        hasValue |= !Character.isWhitespace(html.charAt(i - 1));
      } else if ((c == '"' || c == '\'') && followsEqualsSign(i)) {
        hasValue = true;
        i = quoteEnd(i);
      } else if (!hasValue && !mayBeBare && (c == ',' || c == '(' || c == ')' || c == '$')) {
        return -1;
      } else {
        hasWords |= c != '/' && !Character.isWhitespace(c);
      }
    }
    return -1;
  }

  /** A value may hold {@code >} but, as in XML, no {@code <}: so no stretch is searched twice. */
  private int quoteEnd(int open) {
    int i = open + 1;
    while (i < html.length() && html.charAt(i) != html.charAt(open) && html.charAt(i) != '<') {
      i++;
    }
    return i < html.length() && html.charAt(i) == '<' ? i - 1 : i;
  }

  private boolean followsEqualsSign(int at) {
    return html.charAt(at - 1) == '=' || (html.charAt(at - 1) == ' ' && html.charAt(at - 2) == '=');
  }

  /** Where a hidden element's content ends. One that is never closed hides nothing. */
  private int closingTagStart(String name, int from) {
    int at = hiddenElementsEnd ? html.indexOf("</", from) : -1;
    while (at >= 0 && !html.regionMatches(true, at + 2, name, 0, name.length())) {
      at = html.indexOf("</", at + 2);
    }
    hiddenElementsEnd = at >= 0;
    return at < 0 ? from : at;
  }
}
