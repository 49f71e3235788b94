package dev.badak.interpreter.module;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A module of one realm (ECMA-262 #sec-abstract-module-records). */
public abstract sealed class ModuleRecord permits SourceModule, SyntheticModule {
  public final Realm realm;
  private @Nullable Binding namespace;

  ModuleRecord(Realm realm) {
    this.realm = realm;
  }

  /** Loads all that the module needs and resolves every import, or throws; no script runs. */
  public abstract void link();

  /**
   * Runs the linked module after its dependencies, unless it has run. Errors reject the promise.
   */
  public abstract JsPromise evaluate();

  /** ECMA-262 #sec-getmodulenamespace */
  public final JsObject namespace() {
    return (JsObject) requireNonNull(namespaceBinding().value());
  }

  final Binding namespaceBinding() {
    if (namespace == null) {
      namespace = new Binding(new Object[] {new ModuleNamespace(this)}, 0, null);
    }
    return namespace;
  }

  /** Adds the names that it may export, leaving out the modules already visited. */
  abstract void listExports(Set<String> names, Set<ModuleRecord> visited);

  /** Where an export lives; null if there is none, or if the search finds it ambiguous. */
  abstract @Nullable Binding resolve(String name, ExportSearch search);
}
