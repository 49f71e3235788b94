package dev.badak.node.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.badak.embed.Engine;
import dev.badak.grammar.source.Source;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Parts;
import dev.badak.runtime.builtin.BuiltinFunction;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes each part of the API once, at its first use. A part is either listed in {@link JavaParts}
 * or is a CommonJS file among the resources, under {@code dev/badak/node/lib}. Such a file's {@code
 * require} reaches every part, and nothing that a program can replace.
 */
public final class NodeApi implements Parts {
  private static final List<String> PARAMETERS = List.of("exports", "require", "module");

  private final Engine engine;
  private final Realm realm;

  /** The module object of each part, whose exports may be incomplete inside a cycle. */
  private final Map<String, JsObject> modules = new HashMap<>();

  public NodeApi(Engine engine) {
    this.engine = engine;
    this.realm = engine.realm();
  }

  @Override
  public JsObject get(String name) {
    JsObject module = modules.get(name);
    if (module == null) {
      StackRoom.ensureAmple();
      module = realm.newObject();
      JsObject exports = JavaParts.create(realm, this, name);
      module.put("exports", exports == null ? realm.newObject() : exports);
      modules.put(name, module);
      if (exports == null) {
        runScript(name, module);
      }
    }
    return (JsObject) module.get("exports");
  }

  private void runScript(String name, JsObject module) {
    boolean isComplete = false;
    try {
      Source source = new Source("node:" + name, read(name));
      Object exports = module.get("exports");
      JsFunction require = new BuiltinFunction(realm, new RequirePart(), "require", 1, false);
      engine
          .compileFunction(realm, source, PARAMETERS)
          .apply(exports, new Object[] {exports, require, module});
      isComplete = true;
    } finally {
      if (!isComplete) {
        modules.remove(name);
      }
    }
  }

  private static String read(String name) {
    try (InputStream input =
        NodeApi.class.getResourceAsStream("/dev/badak/node/lib/" + name + ".js")) {
      if (input == null) {
        throw NodeErrors.unsupported("the module node:" + name);
      }
      return new String(input.readAllBytes(), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private final class RequirePart extends Code {
    @Override
    public Object callN(JsFunction callee, Object self, Object[] arguments) {
      return get(Strings.flat(arguments[0]));
    }
  }
}
