package dev.badak.embed.api;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.grammar.source.Source;
import dev.badak.interpreter.cache.GlobalCache;
import dev.badak.runtime.object.Cell;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Keys;
import dev.badak.stdlib.json.JsonParser;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * A JavaScript world of its own: global variables, built-ins, compiled code and an event loop.
 * Making one takes microseconds and starts no thread, and it shares nothing with another.
 *
 * {@snippet :
 * try (Context context = Context.create()) {
 *   context.set("prices", List.of(3, 4));
 *   int total = context.eval("prices.reduce((a, b) => a + b)").asInt();
 * }
 * }
 *
 * <p>Scripts have ECMAScript, {@code console}, {@code print} and timers. They reach nothing else
 * that the host has not given them.
 *
 * <p><b>Threads.</b> Scripts run on the calling thread. A context and its objects belong to the
 * thread that made it, unless it was built with {@link ContextBuilder#anyThread}; another gets an
 * {@link IllegalStateException}. Any thread may call {@link #execute}, {@link #submit} and {@link
 * #cancel}.
 *
 * <p><b>Jobs.</b> Promise reactions run before each call from Java returns. Timers, the results of
 * futures and posted tasks run only inside {@link #runLoop()} and {@link Value#await}.
 *
 * <p><b>Failures.</b> Whatever runs JavaScript throws {@link JavaScriptException} for what the
 * script threw, and {@link ScriptStoppedException} for a limit or a cancellation.
 */
public final class Context implements AutoCloseable, Executor {
  private static final String UNNAMED = "<eval>";

  private final Session session;

  Context(ContextBuilder settings) {
    this.session = new Session(settings);
  }

  /** {@return a context with the default settings} */
  public static Context create() {
    return builder().build();
  }

  /** {@return the default settings, to be changed} */
  public static ContextBuilder builder() {
    return new ContextBuilder();
  }

  /**
   * Runs a classic script.
   *
   * @param code the script's text
   * @return the value of its last expression statement
   */
  public Value eval(String code) {
    Source source = new Source(UNNAMED, requireNonNull(code));
    return session.value(() -> session.engine().evaluateScript(session.realm(), source));
  }

  /**
   * Runs a script or module that was parsed beforehand. A context runs each module once, by its
   * name. If the module awaits at its top level, this waits as {@link Value#await} does.
   *
   * @param script what to run
   * @return the value of a script's last expression statement, or a module's exports
   */
  public Value eval(Script script) {
    return session.value(
        () ->
            script.kind == Script.Kind.SCRIPT
                ? session.engine().evaluate(session.realm(), script.program())
                : session.modules().run(script));
  }

  /**
   * Reads a global variable, which may be a top-level {@code let}, {@code const} or class.
   *
   * @param name the variable's name
   * @return its value; undefined if there is none
   */
  public Value get(String name) {
    return session.value(() -> variable(name));
  }

  /**
   * Assigns to a global variable, and makes it if there is none.
   *
   * @param name the variable's name
   * @param value what to {@linkplain dev.badak.embed.api convert} and assign
   */
  public void set(String name, @Nullable Object value) {
    session.run(() -> assign(name, session.toScript.convert(value)));
  }

  /**
   * Gives scripts a global function.
   *
   * @param name the function's name
   * @param function what it does
   */
  public void define(String name, HostFunction function) {
    session.run(() -> assign(name, session.hostObjects().function(name, function)));
  }

  /**
   * Calls a global function.
   *
   * @param name the function's name
   * @param arguments what to {@linkplain dev.badak.embed.api convert} and pass
   * @return its result
   */
  public Value call(String name, @Nullable Object... arguments) {
    return session.value(
        () -> {
          if (variable(name) instanceof JsFunction function) {
            return session.toScript.call(function, UNDEFINED, arguments);
          }
          throw Errors.typeError(name + " is not a function");
        });
  }

  /** {@return the global object} */
  public Value global() {
    return Value.of(session, session.realm().global);
  }

  /**
   * Converts a Java value once, so that it can be passed many times at no cost.
   *
   * @param value what to {@linkplain dev.badak.embed.api convert}
   * @return the value as scripts see it
   */
  public Value value(@Nullable Object value) {
    return session.value(() -> session.toScript.convert(value));
  }

  /**
   * Does what {@code JSON.parse} does.
   *
   * @param json the text
   * @return its value
   */
  public Value parseJson(String json) {
    return session.value(() -> JsonParser.parse(session.realm(), json));
  }

  /**
   * Runs timers, the results of futures and posted tasks until none is left to wait for. If one of
   * them throws, or a promise is rejected and nothing handles it, so does this; calling it again
   * goes on from there.
   *
   * @throws IllegalStateException if a script of this context is running
   */
  public void runLoop() {
    session.run(() -> session.loop().runUntilIdle());
  }

  /**
   * Like {@link #runLoop()}, but for a fixed time, whether or not there is work.
   *
   * @param duration how long; zero runs only what is due now
   */
  public void runLoop(Duration duration) {
    session.run(() -> session.loop().runFor(duration));
  }

  /**
   * Has the context's thread run a task, the next time that it runs the loop. Any thread may call
   * this. What the task throws comes out of the call that runs the loop.
   *
   * @param task what to run; it may use the context
   * @throws RejectedExecutionException if the context has been closed or stopped
   */
  @Override
  public void execute(Runnable task) {
    session.loop().post(requireNonNull(task));
  }

  /**
   * Like {@link #execute}, for a task with a result.
   *
   * @param <T> the type of the result, which should be Java's own data if another thread reads it
   * @param task what to run; it may use the context
   * @return its result or its exception; it fails too if the context is closed first
   * @throws RejectedExecutionException if the context has been closed or stopped
   */
  public <T extends @Nullable Object> CompletableFuture<T> submit(Callable<T> task) {
    return session.futures().submit(requireNonNull(task));
  }

  /**
   * Stops the context for good, from any thread. The call that is running, and every later one,
   * throws {@link ScriptStoppedException}.
   */
  public void cancel() {
    session.stop(ScriptStoppedException.Reason.CANCELLED, "The context was cancelled");
  }

  /**
   * Drops the context's timers and tasks, and fails the futures that wait for it. Values that are
   * primitives stay usable. Closing again does nothing.
   *
   * @throws IllegalStateException if a script of this context is running
   */
  @Override
  public void close() {
    session.close();
  }

  private Object variable(String name) {
    Realm realm = session.realm();
    Cell lexical = realm.lexical(name);
    return lexical == null
        ? realm.global.get(Keys.of(name))
        : new GlobalCache(realm, name, false).read(true);
  }

  private void assign(String name, Object value) {
    Realm realm = session.realm();
    if (realm.lexical(name) == null) {
      Access.set(realm.global, Keys.of(name), value);
    } else {
      new GlobalCache(realm, name, true).write(value, true);
    }
  }
}
