package keyphrases.cli.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import keyphrases.cli.Cli;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IndexFolderTest {
  @TempDir Path home;
  private Path core;

  @BeforeEach
  void makeCore() throws IOException {
    core = home.resolve("articles");
    Files.createDirectories(core.resolve("conf"));
    Files.writeString(core.resolve("conf/stopwords.txt"), "the");
    Files.writeString(core.resolve("core.properties"), "name=articles");
  }

  private static void index(Path folder, String text) throws IOException {
    try (Directory directory = FSDirectory.open(folder);
        IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig())) {
      writer.addDocument(List.of(new TextField("text", text, Field.Store.YES)));
    }
  }

  private static String phrase(Path input) throws IOException {
    Cli run = Cli.run("extract", "--format", "jsonl", input).succeeded();
    return run.json().get(0).at("/keyphrases/0/phrase").asText();
  }

  @Test
  void aRestoredIndexIsReadInPlaceOfTheStaleOne() throws IOException {
    index(core.resolve("data/index"), "The harbour");
    assertEquals("harbour", phrase(core));

    index(core.resolve("data/restore.20240305"), "The ferry");
    Files.writeString(core.resolve("data/index.properties"), "#Restored\nindex=restore.20240305\n");
    assertEquals("ferry", phrase(core));
    assertEquals("ferry", phrase(core.resolve("data")));
    Cli reference = Cli.piping("ferry", "extract", "--index", core, "-").succeeded();
    assertTrue(reference.err().contains("finds 100%"), reference.err());

    Files.writeString(core.resolve("data/index.properties"), "index=gone");
    Cli.run("extract", core).failedWith("index.properties: it names", "gone, which holds no index");
  }

  @Test
  void aCoreMayKeepItsDataElsewhere() throws IOException {
    index(core.resolve("data/index"), "The harbour");
    index(home.resolve("disk/index"), "The ferry");
    for (Object dataDir : List.of("../disk/", home.resolve("disk"))) {
      Files.writeString(core.resolve("core.properties"), ("dataDir=" + dataDir).replace('\\', '/'));
      assertEquals("ferry", phrase(core));
    }
  }

  @Test
  void aCoresWordListsAreNoDocuments() {
    Cli.run("extract", core).failedWith("this Solr core has no index in");
    Cli.run("extract", home).failedWith(core + ": a Solr core's folder must be the only input");
    Cli.run("extract", core, core).failedWith("must be the only input");
  }
}
