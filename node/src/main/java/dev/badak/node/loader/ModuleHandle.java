package dev.badak.node.loader;

import dev.badak.interpreter.module.ModuleRecord;
import dev.badak.runtime.object.JsObject;

/** Carries a module through the hooks' JavaScript. Having no prototype, it is never a thenable. */
final class ModuleHandle extends JsObject {
  private final ModuleRecord module;

  ModuleHandle(ModuleRecord module) {
    super((JsObject) null);
    this.module = module;
  }

  static ModuleRecord unwrap(Object handle) {
    return ((ModuleHandle) handle).module;
  }
}
