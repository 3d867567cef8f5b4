package keyphrases.cli;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import keyphrases.cli.client.SolrClient;
import keyphrases.cli.option.SettingOptions;
import keyphrases.cli.output.Terminal;
import keyphrases.cli.setup.Installer;
import keyphrases.settings.SolrSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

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
  boolean sharingAllowed;

  @Option(
      names = "--sparse-fields",
      description =
          "Go ahead although few documents have the fields that replace the present ones.")
  boolean sparseAllowed;

  @Mixin SettingOptions settings = new SettingOptions(SolrSettings.CORE);

  @Override
  public Integer call() throws IOException {
    Terminal terminal = main.terminal();
    Map<String, String> given = settings.given();
    SolrClient solr = SolrClient.of(url, terminal.environment());
    Installer installer = new Installer(solr, dryRun, sharingAllowed, terminal::report);
    if (remove) {
      installer.switchOff();
    } else {
      installer.switchOn(given, sparseAllowed);
      if (!dryRun) {
        terminal.report(
            "Documents that are indexed already get their phrases from: reindex " + solr.url());
      }
    }
    return ExitCode.OK;
  }
}
