package dev.badak.interpreter.module;

import dev.badak.grammar.scope.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Where an export lives: a slot of its module's heap scope. Importers read that slot directly.
 *
 * @param variable the declaration behind the slot; null if no source text declares it
 */
@SuppressWarnings("ArrayRecordComponent") // Two bindings are the same only in the very same array.
public record Binding(Object[] scope, int slot, @Nullable Variable variable) {
  /** Null while the variable is not initialised. */
  public @Nullable Object value() {
    if (scope[slot] instanceof SyntheticModule.Later later) {
      scope[slot] = later.value().get();
    }
    return scope[slot];
  }

  /** Whether it is a module's namespace, which never changes. */
  public boolean isNamespace() {
    return scope[slot] instanceof ModuleNamespace namespace && namespace.isHeldBy(this);
  }

  boolean isSame(Binding other) {
    return scope == other.scope && slot == other.slot;
  }
}
