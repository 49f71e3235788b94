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
import org.jspecify.annotations.Nullable;

/**
 * Makes each part of the API once, at its first use. A part is either listed in {@link JavaParts}
 * or is a CommonJS file among the resources, under {@code dev/badak/node/lib}. Such a file's {@code
 * require} reaches every part, and nothing that a program can replace.
 */
public final class NodeApi implements Parts {
  /** Node's built-in modules. Those that start with {@code node:} have no shorter name. */
  public static final List<String> MODULES =
      List.of(
          """
          _http_agent _http_client _http_common _http_incoming _http_outgoing _http_server \
          _tls_common _tls_wrap assert assert/strict async_hooks buffer child_process cluster \
          console constants crypto dgram diagnostics_channel dns dns/promises domain events fs \
          fs/promises http http2 https inspector inspector/promises module net os path \
          path/posix path/win32 perf_hooks process punycode querystring readline \
          readline/promises repl stream stream/consumers stream/promises stream/web \
          string_decoder sys timers timers/promises tls trace_events tty url util util/types v8 \
          vm wasi worker_threads zlib node:ffi node:sea node:sqlite node:test \
          node:test/reporters\
          """
              .split(" "));

  private static final List<String> PARAMETERS = List.of("exports", "require", "module");

  private final Engine engine;
  private final Realm realm;

  /** The module object of each part, whose exports may be incomplete inside a cycle. */
  private final Map<String, JsObject> modules = new HashMap<>();

  public NodeApi(Engine engine) {
    this.engine = engine;
    this.realm = engine.realm();
  }

  /** Whether a program's request names a built-in module. */
  public static boolean isBuiltin(String request) {
    return MODULES.contains(request)
        || (request.startsWith("node:") && MODULES.contains(withoutScheme(request)));
  }

  /** The exports of the built-in module that a program's request names, if it names one. */
  public @Nullable JsObject module(String request) {
    return isBuiltin(request) ? get(withoutScheme(request)) : null;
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

  private static String withoutScheme(String request) {
    return request.startsWith("node:") ? request.substring("node:".length()) : request;
  }

  private final class RequirePart extends Code {
    @Override
    public Object callN(JsFunction callee, Object self, Object[] arguments) {
      return get(Strings.flat(arguments[0]));
    }
  }
}
