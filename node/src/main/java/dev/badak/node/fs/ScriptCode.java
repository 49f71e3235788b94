package dev.badak.node.fs;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.host.Host;
import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;

/** Stands for a function written in JavaScript, whose file loads only when it is first called. */
final class ScriptCode extends Code {
  private final String part;
  private final String member;

  private ScriptCode(String part, String member) {
    this.part = part;
    this.member = member;
  }

  /** Gives the module a function that calls an export of {@code internal/fs/FILE}. */
  static void install(
      Realm realm, JsObject module, String name, int length, String file, String member) {
    Code code = new ScriptCode("internal/fs/" + file, member);
    module.put(name, new BuiltinFunction(realm, code, name, length, name.startsWith("create")));
  }

  @Override
  public Object callN(JsFunction callee, Object self, Object[] arguments) {
    return JsFunction.cast(Host.of(callee.realm).parts.get(part).get(member))
        .apply(UNDEFINED, arguments);
  }

  /** Programs write {@code new fs.createReadStream(…)}. */
  @Override
  public JsObject construct(JsFunction callee, JsFunction newTarget, Object[] arguments) {
    return (JsObject) callN(callee, UNDEFINED, arguments);
  }
}
