package keyphrases.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import keyphrases.solr.TestCollection;
import keyphrases.solr.TestConfig;
import keyphrases.solr.TestSolr;
import org.apache.solr.client.solrj.request.CollectionAdminRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SetupClusterTest {
  @Test
  void switchesOnEveryShardOfASharedConfigset(@TempDir Path home) throws Exception {
    try (TestSolr solr = TestSolr.cluster(home, 2)) {
      TestConfig plain = new TestConfig().withoutPlugin();
      TestCollection news =
          solr.create(plain, CollectionAdminRequest.createCollection("news", "both", 2, 1));
      solr.create(plain, CollectionAdminRequest.createCollection("papers", "both", 1, 1));

      Cli.run("setup", news.url(), "--text", "text").failedWith("shares its configset with papers");
      Cli.run("setup", news.url(), "--text", "text", "--shared-configset").succeeded();
      Cli.run("setup", news.url(), "--text", "text").succeeded().printed("already");
      news.add(
          IntStream.range(0, 20)
              .mapToObj(i -> Map.of("id", i, "text", "Wind turbines turn."))
              .toList());
      assertEquals(20, news.get("/select", "q", "keyphrases:*").at("/response/numFound").asInt());
      assertEquals(20, Cli.run("extract", "--format=jsonl", news.url()).succeeded().json().size());

      Cli.run("setup", news.url(), "--remove", "--shared-configset").succeeded();
      news.add(Map.of("id", "late", "text", "Wind turbines turn."));
      assertTrue(news.phrases("late").isEmpty());
      assertFalse(news.phrases("0").isEmpty());
    }
  }

  @Test
  void theTemplateOfLaterCollectionsCountsAsShared(@TempDir Path home) throws Exception {
    try (TestSolr solr = TestSolr.cluster(home, 1)) {
      TestCollection only =
          solr.create(
              new TestConfig().withoutPlugin(),
              CollectionAdminRequest.createCollection("only", "_default", 1, 1));

      Cli.run("setup", only.url(), "--text", "text")
          .failedWith("created from _default later", "Nothing was changed");
      Cli.run("setup", only.url(), "--text", "text", "--shared-configset").succeeded();
    }
  }
}
