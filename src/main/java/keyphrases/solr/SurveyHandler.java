package keyphrases.solr;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import keyphrases.util.Internal;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.security.AuthorizationContext;

/**
 * Tells {@code setup}, which declares it for a moment, what no API of Solr's does: that the node
 * has the JAR, and on a single Solr which cores read the same configuration folder.
 */
@Internal
public final class SurveyHandler extends RequestHandlerBase {
  @Override
  public void handleRequestBody(SolrQueryRequest req, SolrQueryResponse rsp) throws IOException {
    rsp.setHttpCaching(false);
    CoreContainer node = req.getCoreContainer();
    if (node.isZooKeeperAware()) {
      return;
    }
    Path folder = folderOf(req.getCore());
    List<String> cores = new ArrayList<>();
    for (String name : node.getLoadedCoreNames()) {
      try (SolrCore core = node.getCore(name)) {
        if (core != null
            && Files.isDirectory(folderOf(core))
            && Files.isSameFile(folder, folderOf(core))) {
          cores.add(name);
        }
      }
    }
    rsp.add("cores", cores);
    rsp.add("template", folder.endsWith(Path.of("_default", "conf")));
  }

  private static Path folderOf(SolrCore core) {
    return core.getResourceLoader().getConfigPath().normalize();
  }

  @Override
  public Name getPermissionName(AuthorizationContext request) {
    return Name.CONFIG_READ_PERM;
  }

  @Override
  public String getDescription() {
    return "The cores that share this one's configuration";
  }
}
