package keyphrases.corpus;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import keyphrases.util.Internal;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.de.GermanAnalyzer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.fr.FrenchAnalyzer;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.util.BytesRef;

/**
 * How well one of Lucene's stock analyzers suits a field, since an index does not record its own.
 *
 * @param share of a sample's distinct terms, those that the field holds
 */
@Internal
public record AnalyzerFit(String name, Analyzer analyzer, double share) {
  /** Among equals, the plainest. */
  public static AnalyzerFit best(IndexReader reader, String field, String sample)
      throws IOException {
    return Stream.of(
            of("standard", new StandardAnalyzer(), reader, field, sample),
            of("English", new EnglishAnalyzer(), reader, field, sample),
            of("German", new GermanAnalyzer(), reader, field, sample),
            of("French", new FrenchAnalyzer(), reader, field, sample))
        .max(Comparator.comparingDouble(AnalyzerFit::share))
        .orElseThrow();
  }

  private static AnalyzerFit of(
      String name, Analyzer analyzer, IndexReader reader, String field, String sample)
      throws IOException {
    Set<BytesRef> terms = new HashSet<>(new FieldTerms(field, analyzer).of(sample));
    int known = 0;
    for (BytesRef term : terms) {
      known += reader.docFreq(new Term(field, term)) > 0 ? 1 : 0;
    }
    return new AnalyzerFit(name, analyzer, (double) known / Math.max(1, terms.size()));
  }
}
