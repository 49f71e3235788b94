package dev.badak.node.loader;

import static dev.badak.runtime.object.Conversions.toText;
import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.ModuleInterface.Request;
import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.SyntaxException;
import dev.badak.interpreter.module.ModuleLoader;
import dev.badak.interpreter.module.ModuleRecord;
import dev.badak.interpreter.module.SourceModule;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Host;
import dev.badak.node.resolve.BuiltinNames;
import dev.badak.node.resolve.Disk;
import dev.badak.node.resolve.FileNames;
import dev.badak.node.resolve.RequireResolver;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.stdlib.json.JsonParser;
import org.jspecify.annotations.Nullable;

/** One program's modules. Each half is made at its first use, and {@code -e 1} uses neither. */
public final class Loader implements ModuleLoader {
  final Host host;
  final Realm realm;
  final Flags flags;

  /** The functions of {@code internal/module/hooks}, once the program has registered a hook. */
  @Nullable JsObject hooks;

  /** Is told the name and text of each module, while source maps are enabled. */
  @Nullable JsFunction sourceListener;

  private @Nullable Disk disk;
  private @Nullable RequireResolver resolver;
  private @Nullable CommonJs commonJs;
  private @Nullable EsModules esModules;
  private @Nullable Wrappers wrappers;

  private Loader(Host host) {
    this.host = host;
    this.realm = host.engine.realm();
    this.flags = Flags.of(realm);
  }

  public static Loader attach(Host host) {
    Loader loader = host.engine.agent().attach(Loader.class, new Loader(host));
    host.engine.setModuleLoader(loader);
    return loader;
  }

  public static Loader of(Realm realm) {
    return requireNonNull(realm.agent.attachment(Loader.class));
  }

  public CommonJs commonJs() {
    if (commonJs == null) {
      StackRoom.ensureAmple();
      commonJs = new CommonJs(this);
    }
    return commonJs;
  }

  public EsModules esModules() {
    if (esModules == null) {
      StackRoom.ensureAmple();
      esModules = new EsModules(this);
    }
    return esModules;
  }

  public Wrappers wrappers() {
    if (wrappers == null) {
      wrappers = new Wrappers(this);
    }
    return wrappers;
  }

  /** Whether the main module, or one imported ahead of it, still waits at a top-level await. */
  public boolean isEntryPending() {
    return esModules != null && esModules.entry.isPending();
  }

  /** The absolute path that a name has in the working directory. */
  public String absolute(String name) {
    return FileNames.join(host.directory().toString(), name);
  }

  /** Throws the file's syntax error, if it has one. */
  public void check(String request) {
    String file = commonJs().lookup.resolveFilename(absolute(request), NULL, true, UNDEFINED);
    wrappers().check(file, disk().read(file), Formats.ofFile(this, file));
  }

  Disk disk() {
    if (disk == null) {
      disk = new Disk(realm);
    }
    return disk;
  }

  RequireResolver resolver() {
    if (resolver == null) {
      resolver = new RequireResolver(realm, disk());
    }
    return resolver;
  }

  JsObject builtin(String request) {
    if (!BuiltinNames.includes(request)) {
      throw NodeErrors.error("ERR_UNKNOWN_BUILTIN_MODULE", "No such built-in module: " + request);
    }
    return host.parts.get(BuiltinNames.part(request));
  }

  Source source(String name, String text) {
    if (sourceListener != null) {
      sourceListener.call(UNDEFINED, name, text);
    }
    return new Source(name, text);
  }

  Object parseJson(String name, String text) {
    try {
      return JsonParser.parse(realm, text);
    } catch (JsException invalid) {
      throw Errors.syntaxError(name + ": " + toText(((JsObject) invalid.value()).get("message")));
    }
  }

  @Override
  public ModuleRecord load(Realm in, String referrer, Request request) {
    return esModules().load(referrer, request);
  }

  @Override
  public boolean takesImport(Source referrer, Request request, JsPromise promise) {
    esModules().importFor(referrer, request, promise);
    return true;
  }

  @Override
  public JsException refuseImport(
      SyntaxException problem, ModuleRecord exporter, Request from, String name) {
    return esModules().facades.refuseImport(problem, exporter, from, name);
  }

  @Override
  public void describe(SourceModule module, JsObject meta) {
    esModules().describe(module, meta);
  }

  /** Hooks may know any attribute, so the check waits for the default way of loading. */
  @Override
  public boolean supports(String attribute) {
    return true;
  }
}
