package dev.badak.node.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.node.host.Output;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.event.Location;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class TraceTest {
  private static final Location OUTER = new Location("outer", "a.js", 1, 2);
  private static final Location INNER = new Location("inner", "a.js", 3, 4);

  /** What the trace prints when an engine emits one event of each kind. */
  private static String printedBy(Trace trace) {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    Events events = new Events();
    trace.listen(events, new Output(text));
    events.emit(
        new EngineEvent.Optimized(OUTER, EngineEvent.Entry.LOOP, "hot", List.of(INNER), 300, 1.26));
    events.emit(new EngineEvent.NotOptimized(OUTER, "too large", null));
    events.emit(new EngineEvent.RegexOptimized("/a+/g", "hot pattern", 200, 0.5));
    events.emit(new EngineEvent.RegexNotOptimized("/b/", "too large", null));
    events.emit(new EngineEvent.Deoptimized(List.of(INNER, OUTER), "int overflow"));
    events.emit(new EngineEvent.Invalidated(OUTER, List.of(INNER), "f was assigned"));
    events.emit(new EngineEvent.CacheChanged(INNER, "get", "x", "monomorphic", "polymorphic"));
    events.emit(new EngineEvent.IrPrinted(OUTER, List.of(INNER), "graph\n"));
    events.emit(new EngineEvent.BytecodePrinted(OUTER, List.of(), "code"));
    return text.toString(UTF_8);
  }

  @Test
  void eachTracePrintsItsOwnEventsAndNamesInlinedFunctions() {
    assertThat(printedBy(Trace.OPT))
        .isEqualTo(
            """
            [opt] outer (a.js:1:2) at a running loop: hot; 300 bytes in 1.3 ms
                inlines inner (a.js:3:4)
            [no opt] outer (a.js:1:2): too large
            [opt] /a+/g: hot pattern; 200 bytes in 0.5 ms
            [no opt] /b/: too large
            """);
    assertThat(printedBy(Trace.DEOPT))
        .isEqualTo(
            """
            [deopt] inner (a.js:3:4): int overflow
                inlined in outer (a.js:1:2)
            [invalidate] outer (a.js:1:2): f was assigned
                inlines inner (a.js:3:4)
            """);
    assertThat(printedBy(Trace.IC))
        .isEqualTo("[ic] inner (a.js:3:4): get x: monomorphic -> polymorphic\n");
    assertThat(printedBy(Trace.IR))
        .isEqualTo("[ir] outer (a.js:1:2)\n    inlines inner (a.js:3:4)\ngraph\n");
    assertThat(printedBy(Trace.BYTECODE)).isEqualTo("[bytecode] outer (a.js:1:2)\ncode\n");
  }
}
