package keyphrases.lucene;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.SentenceAttribute;
import org.apache.lucene.tests.analysis.BaseTokenStreamTestCase;

public class TextTokenizerTest extends BaseTokenStreamTestCase {
  private static Analyzer tokenizer(String... settings) throws IOException {
    return CustomAnalyzer.builder().withTokenizer("keyphraseText", settings).build();
  }

  /** The tokens, with a bar before each sentence but the first. */
  private static String split(String text, String... settings) throws IOException {
    List<String> tokens = new ArrayList<>();
    try (Analyzer analyzer = tokenizer(settings);
        TokenStream stream = analyzer.tokenStream("", text)) {
      SentenceAttribute sentence = stream.getAttribute(SentenceAttribute.class);
      stream.reset();
      for (int last = 0; stream.incrementToken(); last = sentence.getSentenceIndex()) {
        String bar = sentence.getSentenceIndex() == last ? "" : "|";
        tokens.add(bar + stream.getAttribute(CharTermAttribute.class));
      }
      stream.end();
    }
    return String.join(" ", tokens);
  }

  public void testTermsStayWhole() throws IOException {
    String terms = "IL-2 NF-κB E. coli C++ C# .NET R&D TCP/IP Node.js CD4+ 3.5 1,000 10:30 don't";
    assertEquals(terms, split(terms));
    assertEquals("and / or , a -- b ( c )", split("and/or, a--b (c)"));
  }

  public void testSentences() throws IOException {
    assertEquals(
        "Dr. Ash left the U.S. |The end . |Why ? \" |No",
        split("Dr. Ash left the U.S. The end. Why?\" No"));
    assertEquals("it ends . |Next", split("it ends.Next"));
  }

  public void testWrappedLinesJoinButParagraphsDoNot() throws IOException {
    assertEquals("Harbour news |Ferry tickets", split("Harbour news\nFerry tickets"));
    assertEquals(
        "The minister said that the price of gas had risen in the United States |Talks",
        split(
            "The minister said that the price of\ngas had risen in the United\nStates\n   Talks"));
  }

  public void testOffsetsPointIntoTheMarkup() throws IOException {
    try (Analyzer analyzer = tokenizer()) {
      assertAnalyzesTo(
          analyzer,
          "<p title='a>b'>Z&uuml;rich <b>rents</b></p>",
          new String[] {"Zürich", "rents"},
          new int[] {15, 30},
          new int[] {26, 35});
    }
  }

  public void testMarkup() throws IOException {
    assertEquals("one |two", split("one<br/>two<!-- three --><style>p {}</style>"));
    assertEquals("water", split("wa<i>ter</i>"));
    assertEquals("if i < n and j > 0", split("if i<n and j>0"));
    assertEquals("AT&T & < b >", split("AT&T &amp; &lt;b&gt;"));
    assertEquals("< b > x", split("<b>x", "html", "false"));
  }

  public void testRandomText() throws IOException {
    try (Analyzer analyzer = new TextAnalyzer()) {
      checkRandomData(random(), analyzer, 300);
      checkRandomData(random(), analyzer, 5, 8192);
    }
  }
}
