package keyphrases.solr;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import keyphrases.entity.Entity;
import keyphrases.extract.Extraction;
import keyphrases.extract.Keyphrase;
import keyphrases.lucene.WeightedWords;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.util.UnicodeUtil;

/**
 * All that is stored of one extraction, worked out and free of the analysed text.
 *
 * @param weights the {@link WeightedWords}, as text
 * @param failure why there are no phrases, if extraction failed
 */
record Findings(
    List<Keyphrase> keyphrases,
    List<Float> textRankScores,
    String weights,
    List<Entity> entities,
    Stamp stamp,
    Optional<String> failure) {

  static Findings of(Extraction extraction, Stamp stamp) {
    List<Keyphrase> keyphrases = extraction.keyphrases();
    keyphrases.forEach(keyphrase -> checkIndexable(keyphrase.phrase()));
    return new Findings(
        keyphrases,
        IntStream.range(0, keyphrases.size()).mapToObj(extraction::textRankScore).toList(),
        WeightedWords.of(extraction).toString(),
        extraction.entities(),
        stamp,
        Optional.empty());
  }

  static Findings failure(String reason, Stamp stamp) {
    return new Findings(List.of(), List.of(), "", List.of(), stamp, Optional.of(reason));
  }

  /** Lucene would refuse the whole document over one immense term, such as a pinned essay. */
  private static void checkIndexable(String phrase) {
    if (UnicodeUtil.maxUTF8Length(phrase.length()) > IndexWriter.MAX_TERM_LENGTH) {
      throw new IllegalArgumentException(
          "A phrase of " + phrase.length() + " characters is too long to index");
    }
  }
}
