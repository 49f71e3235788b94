package dev.badak.interpreter.module;

import dev.badak.grammar.ast.ModuleInterface.Request;
import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.SyntaxException;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;

/** What a host decides about modules. It attaches one to the agent under this class. */
public interface ModuleLoader {
  /**
   * Finds a module, which it need not link (ECMA-262 #sec-HostLoadImportedModule). Requests that
   * mean the same module must give the same record. A failure is thrown as a JavaScript error.
   *
   * @param referrer the name of the source that asks
   */
  ModuleRecord load(Realm realm, String referrer, Request request);

  /** Lets the host settle the promise of an {@code import()} itself, when it likes. */
  default boolean takesImport(Source referrer, Request request, JsPromise promise) {
    return false;
  }

  /** The error for importing a name that the exporter does not provide. */
  default JsException refuseImport(
      SyntaxException problem, ModuleRecord exporter, Request from, String name) {
    return Errors.syntaxError(problem.getMessage());
  }

  /** Fills in {@code import.meta}, at its first use. */
  default void describe(SourceModule module, JsObject meta) {}

  /** ECMA-262 #sec-hostgetsupportedimportattributes */
  default boolean supports(String attribute) {
    return attribute.equals("type");
  }
}
