package dev.badak.interpreter.module;

import dev.badak.grammar.ast.ModuleInterface.Request;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;

/** What a host decides about modules. It attaches one to the agent under this class. */
public interface ModuleLoader {
  /**
   * Finds a module, which it need not link (ECMA-262 #sec-HostLoadImportedModule). Requests that
   * mean the same module must give the same record. A failure is thrown as a JavaScript error.
   *
   * @param referrer the name of the source that asks
   */
  ModuleRecord load(Realm realm, String referrer, Request request);

  /** Fills in {@code import.meta}, at its first use. */
  default void describe(SourceModule module, JsObject meta) {}

  /** ECMA-262 #sec-hostgetsupportedimportattributes */
  default boolean supports(String attribute) {
    return attribute.equals("type");
  }
}
