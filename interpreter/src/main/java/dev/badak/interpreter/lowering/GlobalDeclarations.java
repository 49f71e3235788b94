package dev.badak.interpreter.lowering;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.scope.Scope;
import dev.badak.grammar.scope.Variable;
import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.HostGlobal;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import java.util.Map;

/**
 * The globals that a script or a sloppy eval declares (ECMA-262
 * #sec-globaldeclarationinstantiation). Nothing is declared unless everything can be.
 */
record GlobalDeclarations(Realm realm, Scope scope, Map<String, FunctionTemplate> functions) {
  private static final int VAR = Attributes.WRITABLE | Attributes.ENUMERABLE;

  void instantiate(Object[] heapScope) {
    boolean script = scope.kind() == Scope.Kind.SCRIPT;
    JsObject global = realm.global;
    for (Variable variable : scope.variables()) {
      if (variable.kind() == Variable.Kind.VAR ? !variable.isOnlyHoisted() : script) {
        checkName(variable);
      }
    }
    for (Variable variable : scope.variables()) {
      if (variable.kind() == Variable.Kind.VAR && !variable.isOnlyHoisted()) {
        checkRoom(variable.name());
      }
    }
    int attributes = script ? VAR : Attributes.ALL;
    for (Map.Entry<String, FunctionTemplate> function : functions.entrySet()) {
      Closure closure = function.getValue().instantiate(heapScope);
      declareFunction(function.getKey(), closure, attributes);
    }
    for (Variable variable : scope.variables()) {
      String name = variable.name();
      if (variable.kind() != Variable.Kind.VAR) {
        if (script) {
          realm.declareLexical(name, variable.kind() == Variable.Kind.LET);
        }
      } else if (realm.lexical(name) == null && !global.hasOwn(name) && global.isExtensible()) {
        global.put(name, UNDEFINED, attributes);
      }
    }
  }

  private void declareFunction(String name, Closure closure, int attributes) {
    JsObject global = realm.global;
    if (global instanceof HostGlobal) {
      global.put(name, closure, attributes);
      global.set(name, closure, global);
      return;
    }
    Descriptor existing = global.getOwnProperty(name);
    Access.define(
        global,
        name,
        existing == null || existing.configurable()
            ? Descriptor.data(closure, attributes)
            : Descriptor.ofValue(closure));
  }

  private void checkName(Variable variable) {
    String name = variable.name();
    Descriptor existing =
        variable.kind() == Variable.Kind.VAR ? null : realm.global.getOwnProperty(name);
    if (realm.lexical(name) != null || (existing != null && !existing.configurable())) {
      throw Errors.syntaxError("Identifier '" + name + "' has already been declared");
    }
  }

  private void checkRoom(String name) {
    Descriptor existing = realm.global.getOwnProperty(name);
    if (existing == null && !realm.global.isExtensible()) {
      throw Errors.typeError("Cannot add property " + name + ", object is not extensible");
    } else if (existing != null
        && functions.containsKey(name)
        && !existing.configurable()
        && existing.attributes() != VAR) {
      throw Errors.typeError("Cannot redefine property: " + name);
    }
  }
}
