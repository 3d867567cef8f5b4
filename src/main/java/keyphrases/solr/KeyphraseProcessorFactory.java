package keyphrases.solr;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import keyphrases.settings.SettingException;
import keyphrases.settings.Settings;
import keyphrases.settings.SolrSettings;
import keyphrases.solr.core.CoreKeyphrases;
import keyphrases.solr.request.ParamChecker;
import keyphrases.solr.update.Chains;
import keyphrases.util.Internal;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.PluginInfo;
import org.apache.solr.core.SolrCore;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.apache.solr.update.processor.UpdateRequestProcessorChain;
import org.apache.solr.update.processor.UpdateRequestProcessorFactory;
import org.apache.solr.util.plugin.PluginInfoInitialized;
import org.apache.solr.util.plugin.SolrCoreAware;
import org.jspecify.annotations.Nullable;

/**
 * Switches keyphrases on for a core, and holds all their settings.
 *
 * <pre>{@code
 * <updateProcessor name="keyphrases" class="keyphrases.solr.KeyphraseProcessorFactory">
 *   <str name="title">title</str>
 *   <str name="text">text</str>
 * </updateProcessor>
 * }</pre>
 *
 * <p>It joins every update chain by itself. Naming it in a handler's {@code processor} parameter
 * would either yield to a client's own or drop it, and the Config API cannot edit chains.
 */
public final class KeyphraseProcessorFactory extends UpdateRequestProcessorFactory
    implements PluginInfoInitialized, SolrCoreAware, CoreKeyphrases.Holder {

  private Settings settings = Settings.of(SolrSettings.CORE, Map.of());
  private final Map<String, Settings> byCollection = new HashMap<>();
  private volatile boolean enabled = true;
  private volatile @Nullable CoreKeyphrases plugin;

  /** The Config API calls this too, and so refuses a bad setting before it saves it. */
  @Override
  public void init(PluginInfo info) {
    if (info.pkgName != null) {
      throw new SolrException(
          ErrorCode.SERVER_ERROR,
          "solr-keyphrases does not run from the package manager, which swaps classes under a"
              + " running core and hides their resources: copy the JAR to Solr's lib folder");
    }
    if (!CoreKeyphrases.PROCESSOR.equals(info.name)) {
      throw new SolrException(
          ErrorCode.SERVER_ERROR,
          "Declare KeyphraseProcessorFactory once, outside any chain, as <updateProcessor"
              + " name=\"keyphrases\">: it joins every chain by itself");
    }
    Map<String, List<Object>> values = argumentsOf(info.initArgs);
    List<Object> departing =
        Objects.requireNonNullElse(values.remove(SolrSettings.COLLECTIONS), List.of());
    try {
      settings = Settings.of(SolrSettings.CORE, values);
      for (Object collections : departing) {
        argumentsOf(collections)
            .forEach((name, own) -> byCollection.put(name, settings.with(argumentsOf(own.get(0)))));
      }
    } catch (SettingException e) {
      throw badConfiguration(e);
    }
  }

  /** XML gives a named list, whose keys may repeat, and the Config API a map. */
  private static Map<String, List<Object>> argumentsOf(Object list) {
    Map<String, List<Object>> values = new LinkedHashMap<>();
    BiConsumer<Object, Object> add =
        (key, value) ->
            values
                .computeIfAbsent(key.toString(), unused -> new ArrayList<>())
                .addAll(value instanceof List<?> items ? items : Collections.singleton(value));
    if (list instanceof Map<?, ?> map) {
      map.forEach(add);
    } else if (list instanceof NamedList<?> named) {
      named.forEach(entry -> add.accept(entry.getKey(), entry.getValue()));
    } else {
      throw new SettingException(
          SolrSettings.COLLECTIONS, list.toString(), "settings under the name of each collection");
    }
    return values;
  }

  @Override
  public void inform(SolrCore core) {
    String collection = core.getCoreDescriptor().getCollectionName();
    Settings own =
        byCollection.getOrDefault(collection == null ? core.getName() : collection, settings);
    enabled = own.get(SolrSettings.ENABLED);
    if (!enabled) {
      return;
    }
    CoreKeyphrases loaded;
    try {
      loaded = new CoreKeyphrases(own, core);
    } catch (SettingException e) {
      throw badConfiguration(e);
    }
    plugin = loaded;
    Chains.join(core.getUpdateProcessingChain(null), loaded);
    for (PluginInfo chain :
        core.getSolrConfig().getPluginInfos(UpdateRequestProcessorChain.class.getName())) {
      Chains.join(core.getUpdateProcessingChain(chain.name), loaded);
    }
  }

  /** Adds nothing where a request names this processor: it is in the chain already. */
  @Override
  public UpdateRequestProcessor getInstance(
      SolrQueryRequest req, SolrQueryResponse rsp, UpdateRequestProcessor next) {
    return next;
  }

  @Override
  @Internal
  public CoreKeyphrases plugin() {
    CoreKeyphrases loaded = plugin;
    if (!enabled) {
      throw ParamChecker.badRequest("Keyphrases are off for this core: run setup");
    } else if (loaded == null) {
      throw new SolrException(ErrorCode.SERVICE_UNAVAILABLE, "The core is still loading");
    }
    return loaded;
  }

  private static SolrException badConfiguration(SettingException e) {
    return new SolrException(ErrorCode.SERVER_ERROR, "keyphrases: " + e.getMessage(), e);
  }
}
