package dev.badak.benchmarks.workload;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.embed.Engine;
import dev.badak.grammar.source.Source;
import dev.badak.interpreter.execution.Closure;
import dev.badak.node.api.Globals;
import dev.badak.node.api.NodeApi;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Fatal;
import dev.badak.node.host.Host;
import dev.badak.node.host.Invocation;
import dev.badak.node.loader.Loader;
import dev.badak.node.loader.LooseCode;
import dev.badak.runtime.event.EngineEvent.Invalidated;
import dev.badak.runtime.event.EngineEvent.NotOptimized;
import dev.badak.runtime.event.EngineEvent.Optimized;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import dev.badak.runtime.promise.JsPromise;
import java.io.InputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A global script in an engine of its own, which has Node's API.
 *
 * <p>The script defines {@code run()}, which does the same work each time, throws if its result is
 * wrong, and may return a promise. It may list in {@code hot} the functions that must get compiled.
 *
 * <p>Every failure is an {@link IllegalStateException}, which a fork can send to JMH.
 */
public final class Workload implements AutoCloseable {
  /** Far longer than tier-up takes, even on a busy machine. */
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private static final String HOT = "(typeof hot === 'undefined' ? [] : hot)";

  private final Engine engine;
  private final Host host;
  private final String name;

  /** The live code, each with the functions that it has inlined. */
  private final Map<Location, List<Location>> compiledCode = new HashMap<>();

  private @Nullable NotOptimized compilerFault;
  private @Nullable JsFunction run;

  public Workload(Script script, Options options) {
    name = script.source().name();
    engine = new Engine(options.with(Option.ALLOW_NATIVES, "true"));
    NodeApi api = new NodeApi(engine);
    host =
        Host.attach(
            engine,
            new Invocation(
                List.of(),
                System.getenv(),
                script.directory(),
                InputStream.nullInputStream(),
                System.out,
                System.err),
            api);
    engine.agent().attach(Flags.class, new Flags());
    host.trackRejections();
    new Globals(engine.realm().global, api).install();
    LooseCode loose = new LooseCode(Loader.attach(host), name);
    loose.exposeModules(engine.realm().global);
    loose.exposeWrapper(engine.realm().global);
    events().listen(Optimized.class, event -> compiledCode.put(event.where(), event.inlined()));
    events().listen(Invalidated.class, event -> compiledCode.remove(event.where()));
    events()
        .listen(
            NotOptimized.class,
            event -> compilerFault = event.cause() == null ? compilerFault : event);
    try {
      evaluate(script.source());
    } catch (IllegalStateException e) {
      close();
      throw e;
    }
  }

  public Events events() {
    return engine.agent().events;
  }

  /** Calls {@code run}, and waits for all that it starts. */
  public Object run() {
    if (run == null) {
      run = function("run");
    }
    try {
      Object result = run.call(UNDEFINED);
      host.runToEnd();
      if (result instanceof JsPromise promise && promise.state() != JsPromise.State.FULFILLED) {
        throw failure("the promise from run() was never fulfilled");
      }
      return result;
    } catch (JsException e) {
      throw failure(e);
    } catch (Fatal uncaught) {
      throw failure(Errors.describe(uncaught.thrown()));
    }
  }

  /** A global function of the script. */
  public JsFunction function(String global) {
    if (evaluate("typeof %1$s === 'function' && %1$s".formatted(global))
        instanceof JsFunction found) {
      return found;
    }
    throw failure("there is no global function " + global + "()");
  }

  /** The functions that {@code hot} lists. */
  public List<JsFunction> hotFunctions() {
    int count = ((Number) evaluate(HOT + ".length")).intValue();
    return IntStream.range(0, count).mapToObj(i -> function("hot[" + i + "]")).toList();
  }

  /** Makes the function's next call compile it first. */
  public void optimizeOnNextCall(JsFunction function) {
    callNative("OptimizeFunctionOnNextCall", function);
  }

  /** Runs at least once, and on until the workload is in the tier. */
  public void runUntil(Tier tier) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    do {
      run();
    } while (tier() != tier && System.nanoTime() - deadline < 0);
    requireTier(tier);
  }

  public void requireTier(Tier expected) {
    if (compilerFault != null) {
      throw failure(
          "the compiler failed on " + compilerFault.where() + ": " + compilerFault.cause());
    }
    if (tier() != expected) {
      throw failure("it should be " + expected + " but is " + tier());
    }
  }

  /** Compiled means that some code is, including every function in {@code hot}. */
  private Tier tier() {
    boolean compiled =
        !compiledCode.isEmpty() && hotFunctions().stream().allMatch(this::isCompiled);
    return compiled ? Tier.COMPILED : Tier.INTERPRETED;
  }

  /** A small function may be inlined into its callers before it is ever compiled by itself. */
  private boolean isCompiled(JsFunction function) {
    return callNative("GetTier", function).equals(Tier.COMPILED.toString())
        || (function instanceof Closure closure
            && compiledCode.values().stream()
                .anyMatch(inlined -> inlined.contains(closure.template.entry.location())));
  }

  private String callNative(String nativeName, JsFunction function) {
    try {
      return Conversions.toText(
          JsFunction.cast(evaluate("f => %" + nativeName + "(f)")).call(UNDEFINED, function));
    } catch (JsException e) {
      throw failure(e);
    }
  }

  private Object evaluate(String code) {
    return evaluate(new Source("[benchmark]", code));
  }

  private Object evaluate(Source source) {
    try {
      Object value = engine.evaluateScript(engine.realm(), source);
      host.runToEnd();
      return value;
    } catch (JsException e) {
      throw failure(e);
    }
  }

  private IllegalStateException failure(JsException thrown) {
    return failure(Errors.describe(thrown.value()));
  }

  private IllegalStateException failure(String problem) {
    return new IllegalStateException(name + ": " + problem);
  }

  @Override
  public void close() {
    host.close();
    engine.close();
  }
}
