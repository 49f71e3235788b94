package dev.badak.node.hostile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.badak.embed.Engine;
import dev.badak.grammar.source.Source;
import dev.badak.node.embedded.NodeService;
import dev.badak.node.host.Host;
import dev.badak.runtime.interrupt.Termination;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A script with Node's API, whose functions are called from Java and cut short if they go on. */
final class WatchedProgram implements AutoCloseable {
  private final Engine engine = new Engine(Options.DEFAULTS.with(Option.JIT, "off"));
  private final ScheduledExecutorService clock =
      Executors.newSingleThreadScheduledExecutor(Thread.ofPlatform().daemon().factory());
  private final Host host;

  /** Odd during a call. */
  private final AtomicLong phase = new AtomicLong();

  private long phaseAtLastTick;

  /** The resources are scripts, which share their global scope. */
  WatchedProgram(Duration patience, String... resources) {
    new NodeService().attach(engine, Writer.nullWriter(), Writer.nullWriter());
    host = Host.of(engine.realm());
    for (String resource : resources) {
      engine.evaluateScript(engine.realm(), read(resource));
    }
    long nanos = patience.toNanos();
    var _ = clock.scheduleWithFixedDelay(this::tick, nanos, nanos, TimeUnit.NANOSECONDS);
  }

  private static Source read(String name) {
    try (InputStream input =
        requireNonNull(WatchedProgram.class.getResourceAsStream("/hostile/" + name))) {
      return new Source(name, new String(input.readAllBytes(), UTF_8));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  Object call(String function, Object... arguments) {
    return Access.invoke(engine.realm(), engine.realm().global, function, arguments);
  }

  /** Also runs the event loop, until it has nothing left to wait for. */
  Object callToEnd(String function) {
    Object result = call(function);
    host.runToEnd();
    return result;
  }

  /** Also runs the microtasks. Null if it was cut short. */
  @Nullable Object callWatched(String function, Object... arguments) {
    phase.incrementAndGet();
    try {
      Object result = call(function, arguments);
      engine.agent().runJobs();
      return result;
    } catch (Termination tooLong) {
      engine.agent().realm = engine.realm();
      return null;
    } finally {
      phase.incrementAndGet();
    }
  }

  private void tick() {
    long seen = phase.get();
    if (seen == phaseAtLastTick && seen % 2 == 1) {
      engine
          .agent()
          .interrupts
          .request(
              () -> {
                if (phase.get() == seen) {
                  throw new Termination("out of patience");
                }
              });
    }
    phaseAtLastTick = seen;
  }

  @Override
  public void close() {
    clock.shutdownNow();
    host.close();
    engine.close();
  }
}
