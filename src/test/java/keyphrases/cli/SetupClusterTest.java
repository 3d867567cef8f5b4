package keyphrases.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.stream.IntStream;
import keyphrases.solr.EmbeddedSolr;
import keyphrases.solr.TestCollection;
import keyphrases.solr.TestConfig;
import keyphrases.solr.TestSolr;
import org.apache.solr.client.solrj.request.CollectionAdminRequest;
import org.junit.jupiter.api.Test;

class SetupClusterTest {
  @Test
  void switchesOnEveryShardOfASharedConfigset(@EmbeddedSolr(clusterNodes = 2) TestSolr solr)
      throws Exception {
    TestConfig plain = new TestConfig().withoutPlugin();
    TestCollection news =
        solr.create(plain, CollectionAdminRequest.createCollection("news", "both", 2, 1));
    TestCollection papers =
        solr.create(plain, CollectionAdminRequest.createCollection("papers", "both", 1, 1));

    Cli.run("setup", news.url(), "--text", "text").failedWith("shares its configset with papers");
    ErrorLog.staysEmpty("setup", news.url(), "--text", "text", "--shared-configset");
    Cli.run("setup", news.url(), "--text", "text").succeeded().printed("already,");
    news.add(
        IntStream.range(0, 20)
            .mapToObj(i -> Map.of("id", i, "text", "Wind turbines turn."))
            .toList());
    assertEquals(20, news.get("/select", "q", "keyphrases:*").at("/response/numFound").asInt());
    assertEquals(20, Cli.run("extract", "--format=jsonl", news.url()).succeeded().json().size());

    CollectionAdminRequest.createAlias("latest", "papers").process(solr.cluster().getSolrClient());
    String alias = solr.url() + "/latest";
    ErrorLog.staysEmpty("setup", alias, "--alone", "--text", "body_t");
    papers.add(Map.of("id", "own", "body_t", "Coral reefs grow."));
    assertTrue(papers.phrases("own").contains("coral reef"));
    Cli.run("extract", alias).succeeded().printed("coral reef");
    Cli.run("setup", news.url()).succeeded().printed("{text=text}");

    ErrorLog.staysEmpty("setup", news.url(), "--remove", "--shared-configset");
    news.add(Map.of("id", "late", "text", "Wind turbines turn."));
    assertTrue(news.phrases("late").isEmpty());
    assertFalse(news.phrases("0").isEmpty());
  }

  @Test
  void theTemplateOfLaterCollectionsCountsAsShared(@EmbeddedSolr(clusterNodes = 1) TestSolr solr)
      throws Exception {
    TestCollection only =
        solr.create(
            new TestConfig().withoutPlugin(),
            CollectionAdminRequest.createCollection("only", "_default", 1, 1));

    Cli.run("setup", only.url(), "--text", "text")
        .failedWith("created from _default later", "Nothing was changed");
    Cli.run("setup", only.url(), "--text", "text", "--shared-configset").succeeded();
  }
}
