package keyphrases.train;

import java.util.List;
import keyphrases.extract.Article;

/** An article with its right keyphrases. */
public record LabelledArticle(Article article, List<String> labels) {
  public LabelledArticle {
    labels = List.copyOf(labels);
  }
}
