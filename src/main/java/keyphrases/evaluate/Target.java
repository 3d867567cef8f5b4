package keyphrases.evaluate;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import keyphrases.extract.Article;

/**
 * What is scored: a document, or a cluster of them.
 *
 * @param present the labels that occur in the text
 * @param rankings a contender's phrases for it, at each k
 */
public record Target(
    String id,
    Labels wanted,
    Labels present,
    Function<Contender, IntFunction<List<String>>> rankings) {
  public static Target of(String id, Article article, Labels wanted, Labels present) {
    return new Target(id, wanted, present, contender -> contender.rankings().of(id, article));
  }
}
