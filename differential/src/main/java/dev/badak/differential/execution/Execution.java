package dev.badak.differential.execution;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.embed.Engine;
import dev.badak.grammar.Parser;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.source.Source;
import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.interrupt.Interrupts;
import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One run of one program, in an engine of its own. */
public final class Execution {
  private static final Program PRELUDE = parse("prelude.js", Scripts.PRELUDE);

  /** A program takes milliseconds. The tiers get longer, so that only a hang is a mismatch. */
  private static final int REFERENCE_SECONDS = 5;

  private static final int COMPILED_SECONDS = 30;

  /** The eager tier compiles each script of an eval, so far more would look like a hang there. */
  private static final int MOST_SCRIPTS = 10_000;

  private final StringBuilder output = new StringBuilder();
  private final Set<Milestone> milestones = EnumSet.noneOf(Milestone.class);
  private @Nullable Throwable fault;
  private int scripts;

  private Execution() {}

  public static Program parse(String name, String text) {
    return new Parser(true).parseScript(new Source(name, text));
  }

  public static Outcome run(Program program, Mode mode) {
    Execution execution = new Execution();
    try (Engine engine = new Engine(mode.options())) {
      execution.observe(engine.agent().events);
      Interrupts interrupts = engine.agent().interrupts;
      engine
          .agent()
          .events
          .listen(EngineEvent.Parsed.class, _ -> execution.countScript(interrupts));
      CompletableFuture<Boolean> timer =
          new CompletableFuture<Boolean>()
              .completeOnTimeout(
                  true, mode == Mode.OFF ? REFERENCE_SECONDS : COMPILED_SECONDS, TimeUnit.SECONDS);
      var _ = timer.thenRun(() -> interrupts.terminate("time is up"));
      execution.evaluate(engine, program, mode);
      timer.cancel(false);
    }
    return new Outcome(execution.output.toString(), execution.milestones, execution.fault);
  }

  private void countScript(Interrupts interrupts) {
    if (++scripts == MOST_SCRIPTS) {
      interrupts.terminate("too many scripts");
    }
  }

  private void evaluate(Engine engine, Program program, Mode mode) {
    Realm realm = engine.realm();
    NativeClosure.Body print =
        (_, arguments) -> {
          output.append(arguments[0]).append('\n');
          return UNDEFINED;
        };
    realm.global.put("print", NativeClosure.create(realm, "print", 1, print), Attributes.HIDDEN);
    try {
      engine.evaluate(realm, PRELUDE);
      realm.global.set("forcing", mode == Mode.FORCED, realm.global);
      engine.evaluate(realm, program);
      engine.agent().runJobs();
    } catch (JsException thrown) {
      Object name = thrown.value() instanceof JsObject error ? error.get("name") : "undefined";
      output.append("uncaught ").append(name).append('\n');
    } catch (Termination | StackOverflowError | OutOfMemoryError limit) {
      output.append(Outcome.LIMIT);
    } catch (RuntimeException | LinkageError | AssertionError crash) {
      fault = crash;
    }
  }

  private void observe(Events events) {
    events.listen(
        EngineEvent.Optimized.class,
        event -> {
          milestones.add(Milestone.COMPILED);
          if (!event.inlined().isEmpty()) {
            milestones.add(Milestone.INLINED);
          }
          if (event.entry() == EngineEvent.Entry.LOOP) {
            milestones.add(Milestone.REPLACED_ON_STACK);
          }
        });
    // Code is also discarded for a failed check, and then with the reason of that check.
    Set<String> failedChecks = new HashSet<>();
    events.listen(
        EngineEvent.Deoptimized.class,
        event -> {
          milestones.add(Milestone.DEOPTIMIZED);
          failedChecks.add(event.reason());
        });
    events.listen(
        EngineEvent.Invalidated.class,
        event -> {
          if (!failedChecks.contains(event.reason())) {
            milestones.add(Milestone.INVALIDATED);
          }
        });
    events.listen(
        EngineEvent.NotOptimized.class, event -> fault = fault == null ? event.cause() : fault);
  }
}
