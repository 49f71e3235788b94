package dev.badak.interpreter.module;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A module whose exports come from the host, such as a JSON file's (ECMA-262
 * #sec-synthetic-module-records).
 */
public final class SyntheticModule extends ModuleRecord {
  record Later(Supplier<Object> value) {}

  private final Map<String, Binding> exports = new HashMap<>();
  private @Nullable Consumer<SyntheticModule> body;
  private @Nullable JsException failure;

  /** The body runs once, in the module's turn, and gives the exports their values. */
  public SyntheticModule(Realm realm, Collection<String> names, Consumer<SyntheticModule> body) {
    super(realm);
    this.body = body;
    for (String name : names) {
      exports.put(name, new Binding(new Object[] {UNDEFINED}, 0, null));
    }
  }

  /** ECMA-262 #sec-create-default-export-synthetic-module */
  public static SyntheticModule ofDefault(Realm realm, Object value) {
    return new SyntheticModule(realm, List.of("default"), module -> module.set("default", value));
  }

  public void set(String name, Object value) {
    Binding binding = exports.get(name);
    if (binding == null) {
      throw new IllegalArgumentException("the module has no export named '" + name + "'");
    }
    binding.scope()[binding.slot()] = value;
  }

  /** For a value that is costly to make, which is then made when the export is first read. */
  public void setLazily(String name, Supplier<Object> value) {
    set(name, new Later(value));
  }

  @Override
  public void link() {
    // It imports nothing.
  }

  @Override
  public JsPromise evaluate() {
    JsPromise promise = JsPromise.create(realm);
    try {
      run();
      promise.resolve(UNDEFINED);
    } catch (JsException thrown) {
      promise.reject(thrown.value());
    }
    return promise;
  }

  /** Runs the body if it has not run, and throws what it threw. */
  void run() {
    Consumer<SyntheticModule> pending = body;
    body = null;
    try {
      if (pending != null) {
        pending.accept(this);
      }
    } catch (JsException | StackOverflowError thrown) {
      failure = new JsException(Errors.caught(thrown));
    }
    if (failure != null) {
      throw failure;
    }
  }

  @Override
  void listExports(Set<String> names, Set<ModuleRecord> visited) {
    names.addAll(exports.keySet());
  }

  @Override
  @Nullable Binding resolve(String name, ExportSearch search) {
    return exports.get(name);
  }
}
