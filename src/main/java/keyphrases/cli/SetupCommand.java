package keyphrases.cli;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import keyphrases.cli.client.SolrClient;
import keyphrases.cli.option.SettingOptions;
import keyphrases.cli.output.Terminal;
import keyphrases.cli.setup.Installer;
import keyphrases.cli.setup.Remover;
import keyphrases.cli.setup.Sharing;
import keyphrases.settings.SolrSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
    description = {
      "Switch the plugin on for an existing core or collection.",
      "It is safe to repeat: settings that are not given keep their values, and an empty value"
          + " restores the default."
    })
final class SetupCommand implements Callable<Integer> {
  @ParentCommand Main main;

  @Parameters(
      paramLabel = "COLLECTION_URL",
      description = "Such as http://localhost:8983/solr/articles.")
  String url;

  @Option(names = "--dry-run", description = "Print the requests, and send none of them.")
  boolean dryRun;

  @Option(names = "--remove", description = "Switch the plugin off. No data is deleted.")
  boolean remove;

  @Option(
      names = "--shared-configset",
      description = "Go ahead although other cores or collections use the same configset.")
  boolean forAll;

  @Option(
      names = "--alone",
      description = "Change only this core or collection of those that share a configset.")
  boolean alone;

  @Option(
      names = "--sparse-fields",
      description = "Go ahead although few documents or none have the fields that you name.")
  boolean sparseAllowed;

  /** The command itself says whether the plugin is enabled. */
  @Mixin
  SettingOptions settings =
      new SettingOptions(
          SolrSettings.CORE.stream().filter(s -> !s.equals(SolrSettings.ENABLED)).toList());

  @Spec CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    if (alone && forAll) {
      throw new ParameterException(
          spec.commandLine(), "Give --alone or --shared-configset, not both");
    }
    Sharing sharing = alone ? Sharing.ALONE : forAll ? Sharing.ALL : Sharing.UNSAID;
    Terminal terminal = main.terminal();
    Map<String, String> given = settings.given();
    SolrClient solr = SolrClient.of(url, terminal.environment());
    if (remove) {
      new Remover(solr, sharing, terminal::report).switchOff(dryRun);
    } else {
      new Installer(solr, sharing, terminal::report).switchOn(given, sparseAllowed, dryRun);
    }
    return ExitCode.OK;
  }
}
