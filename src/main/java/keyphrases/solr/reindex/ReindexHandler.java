package keyphrases.solr.reindex;

import java.io.IOException;
import java.security.Principal;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import keyphrases.settings.Setting;
import keyphrases.settings.SettingException;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.security.AuthorizationContext;
import org.apache.solr.security.PKIAuthenticationPlugin;

/**
 * {@code /keyphrases/reindex}: starts, watches and cancels the jobs that give stored documents
 * their phrases, one on each shard's leader. Any replica answers for the whole collection.
 */
public final class ReindexHandler extends RequestHandlerBase {
  private enum Command {
    STATUS,
    /** The status, with the ids of failed documents and a dry run's samples. */
    DETAILS,
    /** Only the {@link Preflight}. */
    CHECK,
    START,
    CANCEL
  }

  private static final Setting<Command> COMMAND =
      Setting.choice("command", Command.STATUS, "What to do.");

  /** Tells a leader that its check comes before a start. */
  private static final String STARTING = "starting";

  private static final String COLLECTION = "collection";

  /** What clients and Solr itself add to any request, beside names that start with "_". */
  private static final Set<String> COMMON_PARAMS =
      Set.of(
          COMMAND.name(),
          COLLECTION,
          "wt",
          "version",
          "indent",
          "json.nl",
          "omitHeader",
          "echoParams",
          "expandMacros");

  private final ShardJobs jobs = new ShardJobs();

  @Override
  public void init(NamedList<?> args) {
    super.init(args);
    httpCaching = false;
  }

  @Override
  public void handleRequestBody(SolrQueryRequest req, SolrQueryResponse rsp) throws IOException {
    try {
      // What was authorized. A parameter set, a macro or a JSON body could name another command.
      SolrParams sent = req.getOriginalParams();
      Command command = command(sent);
      if ((command == Command.START || command == Command.CANCEL)
          && "GET".equals(req.getHttpMethod())) {
        throw new SolrException(
            ErrorCode.BAD_REQUEST, "Send command=" + Setting.nameOf(command) + " by POST");
      }
      if (command != Command.STATUS && isRelayed(req)) {
        throw new SolrException(
            ErrorCode.FORBIDDEN,
            "Send command=%s to this handler itself, not through a search"
                .formatted(Setting.nameOf(command)));
      }
      if (sent.getBool(ShardParams.IS_SHARD, false)) {
        rsp.add(Leaders.SECTION, answer(req.getCore(), sent));
      } else {
        coordinate(command, req).forEach(rsp::add);
      }
    } catch (SettingException e) {
      throw new SolrException(ErrorCode.BAD_REQUEST, e.getMessage(), e);
    }
  }

  /**
   * A search passes any parameters to any handler. When one replica refuses them, Solr tries the
   * next in the node's own name, which no permission binds. {@link Leaders} never asks like that.
   */
  private static boolean isRelayed(SolrQueryRequest req) {
    Principal user = req.getUserPrincipal();
    return req.getOriginalParams().get(ShardParams.SHARDS_PURPOSE) != null
        || (user != null && user.getName().equals(PKIAuthenticationPlugin.NODE_IS_USER));
  }

  private static Command command(SolrParams params) {
    return COMMAND.parse(params.get(COMMAND.name(), COMMAND.defaultValue()));
  }

  private Map<String, Object> coordinate(Command command, SolrQueryRequest req) throws IOException {
    if (req.getParams().get(COLLECTION, "").contains(",")) {
      throw new SolrException(
          ErrorCode.BAD_REQUEST, "This alias names several collections: reindex them one by one");
    }
    SolrCore core = req.getCore();
    Leaders leaders = new Leaders(core, getPluginInfo().name, params -> answer(core, params));
    ModifiableSolrParams params = new ModifiableSolrParams();
    params.set(COMMAND.name(), Setting.nameOf(command));
    return switch (command) {
      case STATUS, DETAILS -> status(leaders.ask(params));
      case CANCEL -> Status.of(leaders.ask(params).requireAll());
      case CHECK -> {
        params.add(options(req));
        yield check(leaders, params).report();
      }
      case START -> {
        params.add(options(req));
        Refusal refusal = check(leaders, new ModifiableSolrParams(params).set(STARTING, true));
        if (!refusal.objections().isEmpty()) {
          throw new SolrException(ErrorCode.CONFLICT, refusal.text());
        }
        params.set(Status.JOB, Long.toString(Instant.now().toEpochMilli()));
        yield Status.of(leaders.ask(params).requireAll());
      }
    };
  }

  /** A misspelt {@code dryRun} or {@code q} must not start the whole job. */
  private static SolrParams options(SolrQueryRequest req) {
    List<String> names = JobOptions.SETTINGS.stream().map(Setting::name).toList();
    for (Map.Entry<String, String[]> param : req.getOriginalParams()) {
      String name = param.getKey();
      if (!names.contains(name) && !COMMON_PARAMS.contains(name) && !name.startsWith("_")) {
        throw new SettingException(
            "Unknown parameter '%s': expected one of %s".formatted(name, String.join(", ", names)));
      }
    }
    ModifiableSolrParams options = new ModifiableSolrParams();
    names.forEach(name -> options.set(name, req.getParams().getParams(name)));
    return options;
  }

  private static Map<String, Object> status(Leaders.Answers answers) {
    Map<String, Map<String, Object>> shards = answers.given();
    for (Map.Entry<String, SolrException> silent : answers.missing().entrySet()) {
      if (silent.getValue().code() < ErrorCode.SERVER_ERROR.code) {
        throw silent.getValue();
      }
      Map<String, Object> status = new LinkedHashMap<>();
      status.put(Status.STATE, State.INTERRUPTED.toString());
      status.put(Status.REASON, "The shard's leader does not answer");
      shards.put(silent.getKey(), status);
    }
    return Status.of(shards);
  }

  private static Refusal check(Leaders leaders, ModifiableSolrParams params) throws IOException {
    Map<String, String> objections = new TreeMap<>();
    params.set(COMMAND.name(), Setting.nameOf(Command.CHECK));
    for (Map<String, Object> shard : leaders.ask(params).requireAll().values()) {
      shard.forEach((field, reason) -> objections.putIfAbsent(field, reason.toString()));
    }
    return new Refusal(objections, JobOptions.of(params).copies());
  }

  /** This core's part of a command. */
  private Map<String, Object> answer(SolrCore core, SolrParams params) throws IOException {
    Command command = command(params);
    JobOptions options = JobOptions.of(params);
    switch (command) {
      case CHECK -> {
        if (params.getBool(STARTING, false)) {
          jobs.requireRoomFor(options);
        }
        Map<String, String> objections = jobs.check(core, options);
        // What falls due after this look is safe too: the job holds each document to the rules.
        boolean harmless =
            new Refusal(objections, options.copies()).lacksOnlyCopies()
                && !Preflight.isAnythingDue(core, options);
        return new LinkedHashMap<>(harmless ? Map.of() : objections);
      }
      case START ->
          jobs.start(
              core, options, params.getLong(Status.JOB, 0), params.getInt(Leaders.SHARD_COUNT, 1));
      case CANCEL -> jobs.cancel();
      case STATUS, DETAILS -> {}
    }
    return jobs.status(command == Command.DETAILS);
  }

  /** Only the counts are for readers. */
  @Override
  public Name getPermissionName(AuthorizationContext request) {
    SolrParams params = request.getParams();
    String status = COMMAND.defaultValue();
    return params != null && params.get(COMMAND.name(), status).equals(status)
        ? Name.READ_PERM
        : Name.UPDATE_PERM;
  }

  @Override
  public String getDescription() {
    return "Gives stored documents their keyphrases";
  }
}
