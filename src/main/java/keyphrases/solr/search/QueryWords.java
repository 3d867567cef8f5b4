package keyphrases.solr.search;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import keyphrases.corpus.FieldTerms;
import keyphrases.rank.PhraseShape;
import keyphrases.solr.core.CoreKeyphrases;
import keyphrases.solr.core.KeyphraseFields;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.TextField;

/** The words that a searcher asked for, in any form that the searched fields take for the same. */
final class QueryWords {
  private final Set<String> literal = new HashSet<>();
  private final Map<FieldTerms, Set<BytesRef>> analysed = new HashMap<>();

  private QueryWords(Set<Term> terms, IndexSchema schema, KeyphraseFields own) {
    for (Term term : terms) {
      PhraseShape.of(term.text()).words().forEach(word -> literal.add(lowerCase(word)));
      if (!own.owns(term.field())
          && schema.getFieldTypeNoEx(term.field()) instanceof TextField type) {
        analysed
            .computeIfAbsent(
                new FieldTerms(term.field(), type.getQueryAnalyzer()), field -> new HashSet<>())
            .add(term.bytes());
      }
    }
  }

  static QueryWords of(ResponseBuilder rb) {
    Set<Term> terms = new HashSet<>();
    rb.getQuery().visit(QueryVisitor.termCollector(terms));
    return new QueryWords(terms, rb.req.getSchema(), CoreKeyphrases.of(rb.req.getCore()).fields());
  }

  /** Whether the query has all these words, apart from those that a field drops as stop words. */
  boolean cover(List<String> words) {
    boolean any = false;
    for (String word : words) {
      if (has(word)) {
        any = true;
      } else if (analysed.keySet().stream().noneMatch(field -> terms(field, word).isEmpty())) {
        return false;
      }
    }
    return any;
  }

  private boolean has(String word) {
    return literal.contains(lowerCase(word))
        || analysed.entrySet().stream()
            .anyMatch(field -> hasStems(field.getKey(), field.getValue(), word));
  }

  private static boolean hasStems(FieldTerms field, Set<BytesRef> asked, String word) {
    // An analyzer may keep the word beside its stem, and the query may have another form of it.
    BytesRef unstemmed = new BytesRef(lowerCase(word));
    List<BytesRef> stems =
        terms(field, word).stream().filter(term -> !term.equals(unstemmed)).toList();
    return !stems.isEmpty() && asked.containsAll(stems);
  }

  private static List<BytesRef> terms(FieldTerms field, String word) {
    try {
      return field.of(word);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String lowerCase(String word) {
    return word.toLowerCase(Locale.ROOT);
  }
}
