package keyphrases.cli.option;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import keyphrases.cli.input.TextFile;
import keyphrases.entity.EntityTypes;
import keyphrases.resource.Resources;
import keyphrases.train.entity.IobFile;
import keyphrases.train.entity.LabelledText;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which files of labelled entities a command reads. */
public final class IobOptions {
  @Parameters(
      paramLabel = "IOB2_FILE",
      arity = "1..*",
      description = "A token and its tag on each line, a blank line after a sentence; also .gz.")
  List<Path> files;

  @Option(
      names = "--type",
      paramLabel = "LABEL=TYPE",
      split = ",",
      description = "Read a label as another type, or as none.")
  Map<String, String> types = Map.of();

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of files with no byte-order mark. Default: UTF-8.")
  Charset encoding = UTF_8;

  public List<Path> files() {
    return files;
  }

  public List<LabelledText> read(Path file) throws IOException {
    EntityTypes names = new EntityTypes(Resources.ofFileSystem(), types);
    return TextFile.parse(file, encoding, in -> IobFile.read(file.toString(), in, names)).texts();
  }
}
