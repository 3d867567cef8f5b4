package keyphrases.solr.search;

import java.util.ArrayList;
import java.util.List;
import keyphrases.analysis.Passage;
import keyphrases.entity.Entity;
import keyphrases.extract.Article;
import keyphrases.extract.Extraction;
import keyphrases.extract.Keyphrase;
import keyphrases.extract.Occurrence;
import keyphrases.solr.request.RequestMemory;
import keyphrases.solr.request.RequestOptions;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.SimpleOrderedMap;

/** Writes one article's phrases and entities for a response. */
public final class PhraseResponse {
  // The sections of a response.
  public static final String PHRASES = "keyphrases";
  public static final String ENTITIES = "entities";

  private final RequestMemory memory;
  private final List<Passage> passages;

  /** For each passage, which of its field's values it is. */
  private final int[] valueIndexes;

  public PhraseResponse(Article article, RequestMemory memory) {
    this.memory = memory;
    passages = article.passages();
    valueIndexes = article.valueIndexes();
  }

  static NamedList<Object> entry(Keyphrase keyphrase) {
    NamedList<Object> entry = new SimpleOrderedMap<>();
    entry.add("phrase", keyphrase.phrase());
    entry.add("score", keyphrase.score());
    return entry;
  }

  public List<NamedList<Object>> entries(Extraction extraction, RequestOptions options) {
    List<NamedList<Object>> entries = new ArrayList<>();
    for (int i = 0; i < extraction.keyphrases().size(); i++) {
      NamedList<Object> entry = memory.kept(entry(extraction.keyphrases().get(i)));
      if (options.offsets()) {
        addOffsets(entry, extraction.occurrences(i));
      }
      if (options.explain()) {
        entry.add("explain", memory.kept(extraction.explain(i)));
      }
      entries.add(entry);
    }
    return entries;
  }

  public List<NamedList<Object>> entities(List<Entity> mentions) {
    List<NamedList<Object>> entries = new ArrayList<>();
    for (Entity mention : mentions) {
      NamedList<Object> entry = new SimpleOrderedMap<>();
      entry.add("text", mention.textIn(passages));
      entry.add("type", mention.type());
      entry.add("name", mention.name());
      entry.addAll(place(new Occurrence(mention.passage(), mention.start(), mention.end())));
      entries.add(memory.kept(entry));
    }
    return entries;
  }

  void addOffsets(NamedList<Object> entry, List<Occurrence> occurrences) {
    entry.add("offsets", occurrences.stream().map(this::place).map(memory::kept).toList());
  }

  private NamedList<Object> place(Occurrence occurrence) {
    NamedList<Object> place = new SimpleOrderedMap<>();
    place.add("field", passages.get(occurrence.passage()).field());
    place.add("value", valueIndexes[occurrence.passage()]);
    place.add("start", occurrence.start());
    place.add("end", occurrence.end());
    return place;
  }
}
