package keyphrases.extract;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** Shows the first terms of a stream that has been reset, and then gives all its tokens, once. */
final class Lookahead extends TokenFilter {
  private final Queue<State> seen = new ArrayDeque<>();
  private final StringBuilder opening = new StringBuilder();
  private boolean exhausted;

  Lookahead(TokenStream input, int tokens) throws IOException {
    super(input);
    CharTermAttribute term = addAttribute(CharTermAttribute.class);
    while (seen.size() < tokens && advance()) {
      seen.add(captureState());
      opening.append(term).append(' ');
    }
  }

  /** The first terms, with spaces between them. */
  String opening() {
    return opening.toString();
  }

  @Override
  public boolean incrementToken() throws IOException {
    if (seen.isEmpty()) {
      return advance();
    }
    restoreState(seen.remove());
    return true;
  }

  private boolean advance() throws IOException {
    exhausted = exhausted || !input.incrementToken();
    return !exhausted;
  }
}
