package dev.badak.embed.scripting;

import static java.util.Objects.requireNonNull;

import dev.badak.embed.api.JavaScriptException;
import dev.badak.embed.api.Script;
import dev.badak.embed.api.ScriptStoppedException;
import dev.badak.embed.api.Value;
import java.io.IOException;
import java.io.Reader;
import java.time.Duration;
import javax.script.AbstractScriptEngine;
import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptException;
import org.jspecify.annotations.Nullable;

/** See {@link BadakScriptEngineFactory}. */
final class BadakScriptEngine extends AbstractScriptEngine implements Invocable, Compilable {
  private final BadakScriptEngineFactory factory;

  BadakScriptEngine(BadakScriptEngineFactory factory) {
    super(new Globals(factory.settings));
    this.factory = factory;
  }

  @Override
  public ScriptEngineFactory getFactory() {
    return factory;
  }

  @Override
  public Bindings createBindings() {
    return new Globals(factory.settings);
  }

  @Override
  public @Nullable Object eval(String code, ScriptContext in) throws ScriptException {
    return parse(code, in).eval(in);
  }

  @Override
  public @Nullable Object eval(Reader code, ScriptContext in) throws ScriptException {
    return eval(read(code), in);
  }

  @Override
  public CompiledScript compile(String code) throws ScriptException {
    return parse(code, context);
  }

  @Override
  public CompiledScript compile(Reader code) throws ScriptException {
    return compile(read(code));
  }

  @Override
  public @Nullable Object invokeFunction(String name, @Nullable Object... arguments)
      throws ScriptException, NoSuchMethodException {
    requireNonNull(name);
    Globals globals = Globals.enter(context, factory.settings);
    try {
      return Views.toHost(globals.context().call(name, Views.toScript(arguments)));
    } catch (JavaScriptException | ScriptStoppedException failure) {
      if (failure instanceof JavaScriptException) {
        requireFunction(globals.context().get(name), name);
      }
      throw wrap(failure);
    } finally {
      globals.leave();
    }
  }

  @Override
  public @Nullable Object invokeMethod(
      @Nullable Object receiver, String name, @Nullable Object... arguments)
      throws ScriptException, NoSuchMethodException {
    requireNonNull(name);
    Value object = scriptObject(receiver);
    Globals globals = Globals.enter(context, factory.settings);
    try {
      requireFunction(object.get(name), name);
      return Views.toHost(object.invoke(name, Views.toScript(arguments)));
    } catch (JavaScriptException | ScriptStoppedException failure) {
      throw wrap(failure);
    } finally {
      globals.leave();
    }
  }

  @Override
  public <T> @Nullable T getInterface(@Nullable Class<T> type) {
    Globals globals = Globals.enter(context, factory.settings);
    try {
      return getInterface(globals.context().global(), type);
    } finally {
      globals.leave();
    }
  }

  @Override
  public <T> @Nullable T getInterface(@Nullable Object receiver, @Nullable Class<T> type) {
    if (type == null || !type.isInterface()) {
      throw new IllegalArgumentException(type + " is not an interface");
    }
    Value object = scriptObject(receiver);
    try {
      return object.as(type);
    } catch (ClassCastException lacksAMethod) {
      return null;
    }
  }

  private Parsed parse(String code, ScriptContext in) throws ScriptException {
    Object name = in.getAttribute(FILENAME);
    try {
      return new Parsed(Script.parse(name == null ? "<eval>" : name.toString(), code));
    } catch (JavaScriptException invalid) {
      throw wrap(invalid);
    }
  }

  private static Value scriptObject(@Nullable Object receiver) {
    if (Views.toScript(receiver) instanceof Value value) {
      return value;
    }
    throw new IllegalArgumentException("Not an object of a script: " + receiver);
  }

  private static void requireFunction(Value value, String name) throws NoSuchMethodException {
    if (value.kind() != Value.Kind.FUNCTION) {
      throw new NoSuchMethodException(name + " is not a function");
    }
  }

  private static String read(Reader code) throws ScriptException {
    try {
      return code.readAllAsString();
    } catch (IOException failure) {
      throw new ScriptException(failure);
    }
  }

  private static ScriptException wrap(RuntimeException failure) {
    if (!(failure instanceof JavaScriptException thrown)) {
      return new ScriptException(failure);
    }
    ScriptException wrapped =
        new ScriptException(thrown.getMessage(), thrown.fileName(), thrown.line(), thrown.column());
    wrapped.initCause(thrown);
    return wrapped;
  }

  private final class Parsed extends CompiledScript {
    private final Script script;

    Parsed(Script script) {
      this.script = script;
    }

    @Override
    public @Nullable Object eval(ScriptContext in) throws ScriptException {
      Globals globals = Globals.enter(in, factory.settings);
      try {
        Object result = Views.toHost(globals.context().eval(script));
        globals.context().runLoop(Duration.ZERO);
        return result;
      } catch (JavaScriptException | ScriptStoppedException failure) {
        throw wrap(failure);
      } finally {
        globals.leave();
      }
    }

    @Override
    public ScriptEngine getEngine() {
      return BadakScriptEngine.this;
    }
  }
}
