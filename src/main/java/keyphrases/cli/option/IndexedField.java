package keyphrases.cli.option;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import keyphrases.cli.input.Documents;
import keyphrases.cli.input.IndexFolder;
import keyphrases.cli.output.CommandException;
import keyphrases.cli.output.Terminal;
import keyphrases.corpus.AnalyzerFit;
import keyphrases.corpus.IndexStatistics;
import keyphrases.corpus.WordStatistics;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.IndexReader;
import org.jspecify.annotations.Nullable;

/** A text field of a Lucene index, as the source of word statistics. */
record IndexedField(IndexReader reader, String field) {
  private static final int SAMPLE_LENGTH = 50_000;

  static IndexedField of(IndexFolder index, String field) throws IOException {
    IndexReader reader = index.reader();
    if (reader.maxDoc() > 0 && reader.getDocCount(field) == 0) {
      Set<String> indexed = new TreeSet<>(FieldInfos.getIndexedFields(reader));
      throw new CommandException(
          "%s: no indexed field '%s'; there are %s. Name one with --index-field"
              .formatted(index.path(), field, String.join(", ", indexed)));
    }
    return new IndexedField(reader, field);
  }

  /**
   * @param chain the names of the field's tokenizer and filters. An index does not record them, so
   *     by default stock analyzers are tried on a sample of the documents.
   */
  WordStatistics statistics(@Nullable String chain, Documents documents, Terminal terminal)
      throws IOException {
    StringBuilder sample = new StringBuilder();
    documents.forEach(
        document -> {
          if (sample.length() < SAMPLE_LENGTH) {
            String text = String.join(" ", document.texts());
            sample.append(text, 0, Math.min(text.length(), SAMPLE_LENGTH)).append('\n');
          }
        });
    Analyzer analyzer = chain == null ? bestFit(sample.toString(), terminal) : analyzer(chain);
    return IndexStatistics.of(reader, field, analyzer);
  }

  private static Analyzer analyzer(String chain) throws IOException {
    List<String> names = Stream.of(chain.split(",", -1)).map(String::strip).toList();
    try {
      CustomAnalyzer.Builder builder = CustomAnalyzer.builder().withTokenizer(names.get(0));
      for (String filter : names.subList(1, names.size())) {
        builder.addTokenFilter(filter);
      }
      return builder.build();
    } catch (IllegalArgumentException e) {
      throw new CommandException(
          "Bad value '" + chain + "' for --index-analyzer: " + e.getMessage(), e);
    }
  }

  private Analyzer bestFit(String sample, Terminal terminal) throws IOException {
    AnalyzerFit best = AnalyzerFit.best(reader, field, sample);
    terminal.tell(
        "Looking words up in '%s' with Lucene's %s analyzer, which finds %d%% of a sample"
            .formatted(field, best.name(), Math.round(100 * best.share())));
    return best.analyzer();
  }
}
