package dev.badak.test262.run;

import static java.util.Objects.requireNonNullElse;

import dev.badak.embed.Engine;
import dev.badak.grammar.Parser;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.SyntaxException;
import dev.badak.interpreter.module.ModuleRecord;
import dev.badak.runtime.interrupt.Interrupts;
import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.test262.host.Cluster;
import dev.badak.test262.host.Fixtures;
import dev.badak.test262.host.Host;
import dev.badak.test262.host.Tasks;
import dev.badak.test262.suite.Metadata;
import dev.badak.test262.suite.Metadata.Negative;
import dev.badak.test262.suite.Metadata.Phase;
import dev.badak.test262.suite.TestFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of one test, strict or not, in a new engine. */
final class Execution {
  private static final String COMPLETE = "Test262:AsyncTestComplete";
  private static final String FAILURE = "Test262:AsyncTestFailure:";
  private static final int FRAMES_SHOWN = 6;

  private final TestFile test;
  private final Metadata metadata;
  private final Harness harness;
  private final Options options;
  private final CompilerWatch watch = new CompilerWatch();
  private Phase phase = Phase.PARSE;
  private volatile @Nullable Interrupts interrupts;

  Execution(TestFile test, Harness harness, Options options) {
    this.test = test;
    this.metadata = test.metadata();
    this.harness = harness;
    this.options = metadata.has("natives") ? options.with(Option.ALLOW_NATIVES, "true") : options;
  }

  static String describeFault(Throwable fault) {
    StringBuilder text = new StringBuilder(fault.toString());
    Arrays.stream(fault.getStackTrace())
        .limit(FRAMES_SHOWN)
        .forEach(frame -> text.append("\n  at ").append(frame));
    Throwable cause = fault.getCause();
    return cause == null ? text.toString() : text + "\ncaused by " + describeFault(cause);
  }

  /** Why the test failed, or null if it passed. */
  @Nullable String run(boolean strict) {
    try (Engine engine = new Engine(options);
        Cluster cluster = new Cluster(options, watch::observe)) {
      interrupts = engine.agent().interrupts;
      watch.observe(engine);
      String failure;
      try {
        failure =
            judge(
                engine,
                cluster,
                (strict ? "\"use strict\";\n" : "") + Files.readString(test.file()));
      } catch (Termination stopped) {
        failure = stopped.getMessage();
      }
      Throwable inAgent = cluster.failure();
      return watch.fault() != null
          ? watch.fault()
          : inAgent != null ? describeFault(inAgent) : failure;
    } catch (IOException | RuntimeException | Error fault) {
      return describeFault(fault);
    }
  }

  /** May be called from any thread. */
  void stop(String reason) {
    Interrupts running = interrupts;
    if (running != null) {
      running.terminate(reason);
    }
  }

  Tiering tiering() {
    return watch.tiering();
  }

  private @Nullable String judge(Engine engine, Cluster cluster, String text) {
    Tasks tasks = Tasks.attachTo(engine.agent(), !metadata.has("CanBlockIsFalse"));
    Host host = new Host(engine, cluster, tasks);
    Negative negative = metadata.negative();
    try {
      Source source = new Source(test.file().toString(), text);
      Parser parser = new Parser(options.isOn(Option.ALLOW_NATIVES));
      Program program =
          metadata.has("module") ? parser.parseModule(source) : parser.parseScript(source);
      if (negative == null || negative.phase() != Phase.PARSE) {
        String problem = prepare(engine, host);
        if (problem != null) {
          return problem;
        }
        problem = evaluate(engine, program, done -> tasks.runUntil(done, cluster));
        if (problem != null) {
          return problem;
        }
        tasks.runUntil(() -> !metadata.has("async") || verdict(host) != null, cluster);
      }
    } catch (SyntaxException problem) {
      return compare("SyntaxError", "SyntaxError: " + problem.getMessage());
    } catch (JsException | StackOverflowError thrown) {
      Object value = Errors.caught(thrown);
      return compare(typeOf(value), describe(value));
    }
    if (negative != null) {
      return "expected " + describe(negative) + ", but none was thrown";
    } else if (!metadata.has("async")) {
      return null;
    }
    String verdict = requireNonNullElse(verdict(host), "it ran out of work without calling $DONE");
    return verdict.equals(COMPLETE) ? null : verdict.replace(FAILURE, "");
  }

  private @Nullable String prepare(Engine engine, Host host) {
    host.install(engine.realm());
    if (metadata.features().contains("IsHTMLDDA")) {
      host.addUndetectable(engine.realm());
    }
    for (String name : metadata.prelude()) {
      try {
        engine.evaluate(engine.realm(), harness.program(name));
      } catch (JsException | SyntaxException thrown) {
        return "the harness file " + name + " failed: " + thrown.getMessage();
      }
    }
    return null;
  }

  /** Throws what the program throws, and returns any other problem. */
  private @Nullable String evaluate(
      Engine engine, Program program, Consumer<BooleanSupplier> runUntil) {
    Fixtures fixtures = new Fixtures(engine, test.file());
    engine.setModuleLoader(fixtures);
    if (program.module() == null) {
      phase = Phase.RUNTIME;
      engine.evaluate(engine.realm(), program);
      return null;
    }
    phase = Phase.RESOLUTION;
    ModuleRecord module = fixtures.main(program);
    module.link();
    phase = Phase.RUNTIME;
    JsPromise end = module.evaluate();
    runUntil.accept(() -> end.state() != JsPromise.State.PENDING);
    return switch (end.state()) {
      case FULFILLED -> null;
      case REJECTED -> throw new JsException(end.result());
      case PENDING -> "the module's top-level await never ended";
    };
  }

  /** A failure outranks a completion, whichever was printed first. */
  private static @Nullable String verdict(Host host) {
    for (String line : host.printed()) {
      if (line.startsWith(FAILURE)) {
        return line;
      }
    }
    return host.printed().contains(COMPLETE) ? COMPLETE : null;
  }

  private @Nullable String compare(String type, String description) {
    Negative expected = metadata.negative();
    if (expected == null) {
      return description;
    }
    return expected.equals(new Negative(phase, type))
        ? null
        : "expected "
            + describe(expected)
            + ", but got "
            + describe(new Negative(phase, description));
  }

  private static String typeOf(Object thrown) {
    return thrown instanceof JsObject error && error.get("constructor") instanceof JsObject type
        ? Errors.describe(type.get("name"))
        : "";
  }

  private static String describe(Negative error) {
    return error.type() + " in the " + error.phase().name().toLowerCase(Locale.ROOT) + " phase";
  }

  private static String describe(Object thrown) {
    try {
      return Conversions.toText(thrown);
    } catch (JsException unprintable) {
      return Errors.describe(thrown);
    }
  }
}
