package dev.badak.embed;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.grammar.source.Source;
import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.option.JitMode;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;

/** An engine with natives syntax that keeps its events, and allows no fault in the compiler. */
final class ObservedEngine implements AutoCloseable {
  final Engine engine;

  /** One line for each event: its kind, the compiled function, a detail, the inlined functions. */
  private final StringJoiner log = new StringJoiner("\n");

  private final List<Throwable> faults = new ArrayList<>();

  ObservedEngine(JitMode mode) {
    engine =
        new Engine(
            Options.DEFAULTS.with(Option.JIT, mode.name()).with(Option.ALLOW_NATIVES, "true"));
    Events events = engine.agent().events;
    events.listen(
        EngineEvent.Optimized.class,
        e -> note("optimized", e.where(), e.entry() + " " + e.reason(), e.inlined()));
    events.listen(
        EngineEvent.Deoptimized.class,
        e ->
            note(
                "deoptimized",
                e.frames().getLast(),
                e.reason(),
                e.frames().subList(0, e.frames().size() - 1)));
    events.listen(
        EngineEvent.Invalidated.class,
        e -> note("invalidated", e.where(), e.reason(), e.inlined()));
    events.listen(
        EngineEvent.NotOptimized.class,
        e -> {
          note("not optimized", e.where(), e.reason(), List.of());
          Optional.ofNullable(e.cause()).ifPresent(faults::add);
        });
    define("eventLog", _ -> log.toString());
  }

  private void note(String kind, Location where, String detail, List<Location> inlined) {
    String names = inlined.stream().map(Location::function).collect(joining(","));
    log.add(String.join("|", kind, where.function(), detail, names));
  }

  /** Gives scripts a global function. */
  void define(String name, Function<Object[], Object> body) {
    Realm realm = engine.realm();
    realm.global.put(
        name,
        NativeClosure.create(realm, name, 0, (_, arguments) -> body.apply(arguments)),
        Attributes.HIDDEN);
  }

  Object run(String code) {
    return run(new Source("test.js", code));
  }

  Object run(Source source) {
    return engine.evaluateScript(engine.realm(), source);
  }

  @Override
  public void close() {
    engine.close();
    assertThat(faults).as("faults in the compiler").isEmpty();
  }
}
