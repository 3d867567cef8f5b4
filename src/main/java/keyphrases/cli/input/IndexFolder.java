package keyphrases.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOUtils;

/** A Lucene index on disk, open for reading as of its last commit. */
public record IndexFolder(Path path, DirectoryReader reader) implements Closeable {
  private static final String CORE_PROPERTIES = "core.properties";
  private static final String INDEX_PROPERTIES = "index.properties";

  /** The index in this folder, which may also be a Solr core's own or its data folder. */
  public static Optional<IndexFolder> open(Path folder) throws IOException {
    Path path = locate(folder);
    if (!holdsCommit(path)) {
      if (isCore(folder)) {
        throw new InputException(
            folder.toString(),
            "this Solr core has no index in %s. If solrconfig.xml or solr.data.home puts its data elsewhere, name that folder"
                .formatted(path));
      }
      return Optional.empty();
    }
    Directory directory = FSDirectory.open(path);
    try {
      return Optional.of(new IndexFolder(folder, DirectoryReader.open(directory)));
    } catch (IOException | IllegalArgumentException e) {
      directory.close();
      throw new InputException(path.toString(), "cannot read this index: " + e.getMessage(), e);
    }
  }

  /** Whether this is a Solr core's folder, whose word lists are no documents. */
  static boolean isCore(Path folder) {
    return Files.exists(folder.resolve(CORE_PROPERTIES))
        || Files.exists(folder.resolve("conf/solrconfig.xml"));
  }

  private static Path locate(Path folder) throws IOException {
    if (!Files.isDirectory(folder) || holdsCommit(folder)) {
      return folder;
    }
    Path ofData = indexIn(folder);
    if (!isCore(folder) && holdsCommit(ofData)) {
      return ofData;
    }
    return indexIn(folder.resolve(property(folder.resolve(CORE_PROPERTIES), "dataDir", "data")));
  }

  /** A restore or a full replication names a new folder, and may leave the old one beside it. */
  private static Path indexIn(Path data) throws IOException {
    Path pointer = data.resolve(INDEX_PROPERTIES);
    Path index = data.resolve(property(pointer, "index", "index"));
    if (Files.exists(pointer) && !holdsCommit(index)) {
      throw new InputException(pointer.toString(), "it names " + index + ", which holds no index");
    }
    return index;
  }

  private static String property(Path file, String key, String usual) throws IOException {
    if (!Files.exists(file)) {
      return usual;
    }
    Properties properties = new Properties();
    try (FileText text = FileText.open(file.toString(), file, UTF_8)) {
      properties.load(text);
    } catch (IllegalArgumentException | CharacterCodingException e) {
      throw new InputException(file.toString(), "this is no properties file in UTF-8", e);
    }
    String value = properties.getProperty(key, "").strip();
    return value.isEmpty() ? usual : value;
  }

  private static boolean holdsCommit(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return false;
    }
    DirectoryStream.Filter<Path> commit =
        file -> file.getFileName().toString().matches("segments_[0-9a-z]+");
    try (DirectoryStream<Path> commits = Files.newDirectoryStream(folder, commit)) {
      return commits.iterator().hasNext();
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(reader, reader.directory());
  }
}
