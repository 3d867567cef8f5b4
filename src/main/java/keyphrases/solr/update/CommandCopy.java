package keyphrases.solr.update;

import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.update.AddUpdateCommand;

/** The same update of the same document, for a subclass or for another request. */
class CommandCopy extends AddUpdateCommand {
  CommandCopy(AddUpdateCommand cmd, SolrQueryRequest req) {
    super(req);
    solrDoc = cmd.solrDoc;
    prevVersion = cmd.prevVersion;
    overwrite = cmd.overwrite;
    updateTerm = cmd.updateTerm;
    commitWithin = cmd.commitWithin;
    isLastDocInBatch = cmd.isLastDocInBatch;
    version = cmd.getVersion();
    route = cmd.getRoute();
    flags = cmd.getFlags();
  }
}
