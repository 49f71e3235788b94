package dev.badak.benchmarks.embedding;

import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;

/** Any engine, through JSR-223. */
final class StandardEmbedding implements Embedding {
  private final ScriptEngine engine;
  private final Invocable invocable;
  private final CompiledScript prepared;

  /** Rhino's bindings share their built-ins, so that only a new engine is a new context. */
  private final boolean bindingsAreContexts;

  StandardEmbedding(String name) throws Exception {
    engine = new ScriptEngineManager().getEngineByName(name);
    if (name.equals("graal.js")) {
      engine.put("polyglot.js.allowHostAccess", true);
    }
    invocable = (Invocable) engine;
    prepared = ((Compilable) engine).compile(SMALL_SCRIPT);
    engine.put("host", new Host());
    engine.eval(FUNCTIONS);
    engine.eval("Math.seen = 1", engine.createBindings());
    bindingsAreContexts = engine.eval("'seen' in Math", engine.createBindings()).equals(false);
  }

  @Override
  public int evalInNewContext(String code) throws Exception {
    if (!bindingsAreContexts) {
      return toInt(engine.getFactory().getScriptEngine().eval(code));
    }
    Bindings fresh = engine.createBindings();
    return finish(engine.eval(code, fresh), fresh);
  }

  @Override
  public int runPreparedInNewContext() throws Exception {
    if (!bindingsAreContexts) {
      // Its compiled scripts are tied to the engine that compiled them.
      return evalInNewContext(SMALL_SCRIPT);
    }
    Bindings fresh = engine.createBindings();
    return finish(prepared.eval(fresh), fresh);
  }

  @Override
  public String roundTrip(String json) throws ScriptException, NoSuchMethodException {
    return invocable.invokeFunction("roundTrip", json).toString();
  }

  @Override
  public int add(int a, int b) throws ScriptException, NoSuchMethodException {
    return toInt(invocable.invokeFunction("add", a, b));
  }

  @Override
  public int sum(int count) throws ScriptException, NoSuchMethodException {
    return toInt(invocable.invokeFunction("sum", count));
  }

  private static int finish(Object result, Bindings used) throws Exception {
    if (used instanceof AutoCloseable closeable) {
      closeable.close();
    }
    return toInt(result);
  }

  private static int toInt(Object number) {
    return ((Number) number).intValue();
  }
}
