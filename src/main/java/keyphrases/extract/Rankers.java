package keyphrases.extract;

import keyphrases.analysis.DocumentAnalyzer;
import keyphrases.analysis.Language;
import keyphrases.embedding.Embedders;
import keyphrases.rank.Ranker;
import keyphrases.rank.graph.CollabRank;
import keyphrases.rank.graph.DivRank;
import keyphrases.rank.graph.ExpandRank;
import keyphrases.rank.graph.KeyCluster;
import keyphrases.rank.graph.MultipartiteRank;
import keyphrases.rank.graph.PositionRank;
import keyphrases.rank.graph.SingleRank;
import keyphrases.rank.graph.TextRank;
import keyphrases.rank.graph.TopicRank;
import keyphrases.rank.learned.LearnedRanker;
import keyphrases.rank.semantic.KeyBert;
import keyphrases.rank.statistical.StatisticalRanker;
import keyphrases.resource.Resources;
import keyphrases.settings.ExtractionSettings;
import keyphrases.settings.Settings;

/** Makes the ranker that the settings name. */
final class Rankers {
  private Rankers() {}

  static Ranker create(
      Settings settings, Language language, Resources resources, DocumentAnalyzer analyzer) {
    return switch (settings.get(ExtractionSettings.ALGORITHM)) {
      case BOOSTED, RANKSVM, KEA -> LearnedRanker.load(settings, language, resources);
      case TFIDF -> StatisticalRanker.TFIDF;
      case BM25 -> StatisticalRanker.BM25;
      case G2 -> StatisticalRanker.G2;
      case TEXTRANK -> new TextRank(settings, resources);
      case KEYBERT -> new KeyBert(settings, Embedders.load(settings, resources));
      case SINGLERANK -> SingleRank.create(settings, resources);
      case POSITIONRANK -> new PositionRank(settings, resources);
      case TOPICRANK -> new TopicRank();
      case MULTIPARTITERANK -> new MultipartiteRank();
      case DIVRANK -> DivRank.create(settings, resources);
      case EXPANDRANK -> ExpandRank.create(settings, resources, analyzer);
      case COLLABRANK -> CollabRank.create(settings, resources, analyzer);
      case KEYCLUSTER -> new KeyCluster(settings, resources);
    };
  }
}
