package dev.badak.embed.api;

import dev.badak.embed.Engine;
import dev.badak.grammar.ast.ModuleInterface.Request;
import dev.badak.interpreter.module.ModuleRecord;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The modules of one context. */
final class Modules implements dev.badak.interpreter.module.ModuleLoader {
  private final Session session;
  private final @Nullable ModuleLoader loader;
  private final Map<List<String>, Script> answers = new HashMap<>();
  private final Map<String, ModuleRecord> byName = new HashMap<>();

  Modules(Session session, @Nullable ModuleLoader loader) {
    this.session = session;
    this.loader = loader;
  }

  /** Runs a module to its end, and gives its exports. */
  JsObject run(Script script) {
    ModuleRecord module = recordOf(script);
    module.link();
    var _ = session.loop().await(module.evaluate());
    return module.namespace();
  }

  @Override
  public ModuleRecord load(Realm realm, String referrer, Request request) {
    String specifier = request.specifier();
    Script script =
        answers.computeIfAbsent(List.of(referrer, specifier), _ -> ask(specifier, referrer));
    String type = request.attributes().get("type");
    if (script.kind == Script.Kind.SCRIPT) {
      throw Errors.typeError("Cannot import '" + specifier + "': it is a script, not a module");
    } else if (script.kind == Script.Kind.JSON && !"json".equals(type)) {
      throw Errors.typeError("Module '" + specifier + "' needs the attribute type: 'json'");
    } else if (script.kind == Script.Kind.MODULE && type != null) {
      throw Errors.typeError("Module '" + specifier + "' is not of type '" + type + "'");
    }
    return recordOf(script);
  }

  private Script ask(String specifier, String referrer) {
    Script script;
    try {
      script = loader == null ? null : loader.load(specifier, referrer);
    } catch (IOException | RuntimeException failure) {
      throw Failures.toThrow(session, failure);
    }
    if (script == null) {
      throw Errors.typeError("Cannot find module '" + specifier + "', imported by " + referrer);
    }
    return script;
  }

  private ModuleRecord recordOf(Script script) {
    Engine engine = session.engine();
    return byName.computeIfAbsent(
        script.name(),
        _ ->
            script.kind == Script.Kind.JSON
                ? engine.parseJsonModule(engine.realm(), script.source)
                : engine.createModule(engine.realm(), script.program()));
  }
}
