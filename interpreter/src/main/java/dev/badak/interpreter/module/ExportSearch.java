package dev.badak.interpreter.module;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The state of following one name through re-exports (ECMA-262 #sec-resolveexport). */
final class ExportSearch {
  private final Map<ModuleRecord, Set<String>> asked = new HashMap<>();

  /** Whether two star exports gave different bindings. */
  boolean ambiguous;

  /** False if this module has been asked for this name before, as happens in a cycle. */
  boolean isNew(ModuleRecord module, String name) {
    return asked.computeIfAbsent(module, key -> new HashSet<>()).add(name);
  }
}
