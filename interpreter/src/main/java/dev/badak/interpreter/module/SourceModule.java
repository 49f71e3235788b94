package dev.badak.interpreter.module;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.ast.ModuleInterface;
import dev.badak.grammar.ast.ModuleInterface.Import;
import dev.badak.grammar.ast.ModuleInterface.LocalExport;
import dev.badak.grammar.ast.ModuleInterface.ReExport;
import dev.badak.grammar.ast.ModuleInterface.Request;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.scope.Variable;
import dev.badak.grammar.source.SyntaxException;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A module written in JavaScript (ECMA-262 #sec-source-text-module-records).
 *
 * <p>Its variables are one heap scope, which exists from the start. So resolving an import needs
 * only that the graph is loaded, and linking needs no order and no knowledge of cycles.
 */
public final class SourceModule extends ModuleRecord {
  /** The module's code, as the lowering supplies it. */
  public interface Body {
    /** Gives the vars and functions their first values, in the module's scope. */
    void hoist(SourceModule module);

    /** Runs the top level; if that awaits, the result is a promise of its end. */
    Object run(SourceModule module);

    /** The position of the top-level await that was reached last. */
    int lastAwait();
  }

  private static final int MANY_STARS = 8;

  public final Program program;

  /** A parent that is never read, then the variables. */
  public final Object[] scope;

  final ModuleInterface declared;
  final Evaluation evaluation = new Evaluation(this);
  final Body body;

  /** In the order of the requests. */
  final Map<Request, ModuleRecord> dependencies = new LinkedHashMap<>();

  private final Map<Request, ModuleRecord> provided = new HashMap<>();
  private final Map<String, Import> imports = new HashMap<>();
  private final Map<String, Binding> imported = new HashMap<>();
  private final Map<String, String> localExports = new HashMap<>();
  private final Map<String, ReExport> reExports = new HashMap<>();
  private @Nullable Map<String, List<Request>> starsByName;
  private boolean linked;
  private @Nullable JsObject meta;

  public SourceModule(Realm realm, Program program, Body body) {
    super(realm);
    this.program = program;
    this.body = body;
    this.declared = requireNonNull(program.module(), "the program is not a module");
    this.scope = new Object[program.scope().heapSize() + 1];
    for (Import entry : declared.imports()) {
      imports.put(entry.localName(), entry);
    }
    for (LocalExport entry : declared.localExports()) {
      localExports.put(entry.exportName(), entry.localName());
    }
    for (ReExport entry : declared.reExports()) {
      reExports.put(entry.exportName(), entry);
    }
  }

  public String name() {
    return program.source().name();
  }

  /** Answers a request ahead of linking, for a host that cannot load at once. */
  public void provide(Request request, ModuleRecord dependency) {
    provided.put(request, dependency);
  }

  public List<Request> requests() {
    return declared.requests();
  }

  public boolean isLinked() {
    return linked;
  }

  /** This linked module, and all that it needs, however indirectly. */
  public Set<SourceModule> graph() {
    Set<SourceModule> graph = new LinkedHashSet<>();
    ArrayDeque<SourceModule> pending = new ArrayDeque<>(List.of(this));
    for (SourceModule module = pending.poll(); module != null; module = pending.poll()) {
      if (graph.add(module)) {
        for (ModuleRecord dependency : module.dependencies.values()) {
          if (dependency instanceof SourceModule source) {
            pending.add(source);
          }
        }
      }
    }
    return graph;
  }

  public boolean hasTopLevelAwait() {
    return declared.async();
  }

  /** Whether it, or a dependency on its behalf, is running further up the stack. */
  public boolean isEvaluating() {
    return evaluation.isOnStack();
  }

  /** The position of the top-level await at which it waits; -1 if it does not. */
  public int awaitPosition() {
    return evaluation.isSuspended() ? body.lastAwait() : -1;
  }

  /** The variable that an import of the linked module stands for. */
  public Binding imported(String localName) {
    return requireNonNull(imported.get(localName));
  }

  /** {@code import.meta} */
  public JsObject meta() {
    if (meta == null) {
      meta = JsObject.create(null);
      ModuleLoader loader = realm.agent.attachment(ModuleLoader.class);
      if (loader != null) {
        loader.describe(this, meta);
      }
    }
    return meta;
  }

  /** If it throws, no module has become linked, and it may be tried again. */
  @Override
  public void link() {
    Set<SourceModule> graph = new HashSet<>();
    List<SourceModule> dependenciesFirst = new ArrayList<>();
    load(graph, dependenciesFirst);
    for (SourceModule module : dependenciesFirst) {
      module.resolveImports();
    }
    for (SourceModule module : dependenciesFirst) {
      // A loader that runs scripts may have linked some in the meantime.
      if (!module.linked) {
        module.body.hoist(module);
        module.linked = true;
      }
    }
  }

  @Override
  public JsPromise evaluate() {
    if (!linked) {
      throw new IllegalStateException(name() + " must be linked before it is evaluated");
    }
    return evaluation.start();
  }

  @Override
  void listExports(Set<String> names, Set<ModuleRecord> visited) {
    if (visited.add(this)) {
      names.addAll(localExports.keySet());
      names.addAll(reExports.keySet());
      // What a star does not pass on, such as default, then fails to resolve.
      for (Request request : declared.starExports()) {
        dependency(request).listExports(names, visited);
      }
    }
  }

  @Override
  @Nullable Binding resolve(String name, ExportSearch search) {
    if (!search.isNew(this, name)) {
      return null;
    }
    String local = localExports.get(name);
    if (local != null) {
      Import entry = imports.get(local);
      if (entry != null) {
        return follow(entry.from(), entry.importName(), search);
      }
      Variable variable = requireNonNull(program.scope().own(local));
      return new Binding(scope, variable.heapIndex() + 1, variable);
    }
    ReExport entry = reExports.get(name);
    if (entry != null) {
      return follow(entry.from(), entry.importName(), search);
    }
    return name.equals("default") ? null : resolveInStars(name, search);
  }

  private @Nullable Binding resolveInStars(String name, ExportSearch search) {
    Binding found = null;
    for (Request request : starsThatMayGive(name)) {
      Binding binding = follow(request, name, search);
      if (binding != null) {
        search.ambiguous |= found != null && !found.isSame(binding);
        found = binding;
      }
    }
    return search.ambiguous ? null : found;
  }

  /** An index file may have thousands, and asking each for every name would be quadratic. */
  private List<Request> starsThatMayGive(String name) {
    if (declared.starExports().size() < MANY_STARS) {
      return declared.starExports();
    } else if (starsByName == null) {
      Map<String, List<Request>> index = new HashMap<>();
      for (Request request : declared.starExports()) {
        Set<String> names = new HashSet<>();
        // A cycle that leads back here has nothing to add.
        dependency(request).listExports(names, new HashSet<>(List.of(this)));
        for (String given : names) {
          index.computeIfAbsent(given, _ -> new ArrayList<>(1)).add(request);
        }
      }
      starsByName = index;
    }
    return starsByName.getOrDefault(name, List.of());
  }

  private @Nullable Binding follow(Request from, @Nullable String name, ExportSearch search) {
    return name == null
        ? dependency(from).namespaceBinding()
        : dependency(from).resolve(name, search);
  }

  private ModuleRecord dependency(Request request) {
    return requireNonNull(dependencies.get(request));
  }

  private void load(Set<SourceModule> visited, List<SourceModule> order) {
    if (linked || !visited.add(this)) {
      return;
    }
    for (Request request : declared.requests()) {
      if (!dependencies.containsKey(request)) {
        ModuleRecord known = provided.remove(request);
        dependencies.put(request, known != null ? known : Imports.load(realm, name(), request));
      }
      if (dependency(request) instanceof SourceModule source) {
        source.load(visited, order);
      }
    }
    order.add(this);
  }

  private void resolveImports() {
    for (ReExport entry : declared.reExports()) {
      require(entry.position(), entry.from(), entry.importName());
    }
    for (Import entry : declared.imports()) {
      imported.put(entry.localName(), require(entry.position(), entry.from(), entry.importName()));
    }
  }

  private Binding require(int position, Request from, @Nullable String name) {
    ExportSearch search = new ExportSearch();
    Binding binding = follow(from, name, search);
    if (binding == null) {
      String problem =
          search.ambiguous
              ? "contains conflicting star exports for name"
              : "does not provide an export named";
      String message =
          "The requested module '%s' %s '%s'".formatted(from.specifier(), problem, name);
      ModuleLoader loader = realm.agent.attachment(ModuleLoader.class);
      throw loader == null
          ? Errors.syntaxError(message)
          : loader.refuseImport(
              new SyntaxException(message, program.source(), position),
              dependency(from),
              from,
              requireNonNull(name));
    }
    return binding;
  }
}
