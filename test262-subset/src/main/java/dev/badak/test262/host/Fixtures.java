package dev.badak.test262.host;

import dev.badak.embed.Engine;
import dev.badak.grammar.ast.ModuleInterface.Request;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.source.Source;
import dev.badak.interpreter.module.ModuleLoader;
import dev.badak.interpreter.module.ModuleRecord;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The modules of one test: the files in its folder. */
public final class Fixtures implements ModuleLoader {
  private record Key(Realm realm, Path file, boolean json) {}

  private final Engine engine;
  private final Path test;
  private final Map<Key, ModuleRecord> loaded = new HashMap<>();

  public Fixtures(Engine engine, Path test) {
    this.engine = engine;
    this.test = test;
  }

  /** The test itself as a module, which its fixtures may import in turn. */
  public ModuleRecord main(Program program) {
    ModuleRecord module = engine.createModule(engine.realm(), program);
    loaded.put(new Key(engine.realm(), test.normalize(), false), module);
    return module;
  }

  @Override
  public ModuleRecord load(Realm realm, String referrer, Request request) {
    String type = request.attributes().get("type");
    if (type != null && !type.equals("json")) {
      throw Errors.typeError("Modules of type '" + type + "' are not supported");
    }
    try {
      Key key = new Key(realm, test.resolveSibling(request.specifier()).normalize(), type != null);
      ModuleRecord module = loaded.get(key);
      if (module == null) {
        Source source = new Source(key.file().toString(), Files.readString(key.file()));
        module =
            key.json() ? engine.parseJsonModule(realm, source) : engine.parseModule(realm, source);
        loaded.put(key, module);
      }
      return module;
    } catch (IOException | InvalidPathException problem) {
      throw Errors.typeError("Cannot find module '" + request.specifier() + "'");
    }
  }
}
