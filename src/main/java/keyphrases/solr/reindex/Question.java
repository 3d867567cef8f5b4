package keyphrases.solr.reindex;

import keyphrases.analysis.Passage;
import keyphrases.resource.Fingerprint;
import keyphrases.solr.reindex.sweep.IndexedDocument;

/**
 * How a replica asks its leader for one document's values.
 *
 * @param text tells apart nested documents that share an id and a version
 * @param values a digest of those that the replica has, which the leader need not send
 */
record Question(long version, int text, String values, String id) {
  static Question about(IndexedDocument document) {
    Fingerprint digest = new Fingerprint();
    document
        .values()
        .byField()
        .forEach((field, values) -> values.forEach(value -> digest.add(field, "'" + value)));
    return new Question(document.version(), textOf(document), digest.digest(), document.id());
  }

  static int textOf(IndexedDocument document) {
    return document.article().passages().stream().map(Passage::text).toList().hashCode();
  }

  static Question parse(String sent) {
    String[] parts = sent.split(" ", 4);
    return new Question(Long.parseLong(parts[0]), Integer.parseInt(parts[1]), parts[2], parts[3]);
  }

  @Override
  public String toString() {
    return version + " " + text + " " + values + " " + id;
  }
}
