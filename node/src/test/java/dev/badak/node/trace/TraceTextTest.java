package dev.badak.node.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.EngineEvent.Collected;
import dev.badak.runtime.event.EngineEvent.Deoptimized;
import dev.badak.runtime.event.EngineEvent.Invalidated;
import dev.badak.runtime.event.EngineEvent.JobRan;
import dev.badak.runtime.event.EngineEvent.NotOptimized;
import dev.badak.runtime.event.EngineEvent.Optimized;
import dev.badak.runtime.event.EngineEvent.PhaseRan;
import dev.badak.runtime.event.EngineEvent.RegexNotOptimized;
import dev.badak.runtime.event.EngineEvent.RegexOptimized;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.event.Span;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TraceTextTest {
  private static final Location OUTER = new Location("outer", "a.js", 1, 2);
  private static final Location INNER = new Location("inner", "a.js", 3, 4);

  private static String text(EngineEvent... events) {
    return Stream.of(events).map(e -> TraceText.describe(e) + "\n").collect(Collectors.joining());
  }

  @Test
  void compilationsNameInlinedFunctions() {
    assertThat(
            text(
                new Optimized(OUTER, EngineEvent.Entry.LOOP, "hot", List.of(INNER), 300, 1.26),
                new NotOptimized(OUTER, "too large", null),
                new RegexOptimized("/a+/g", "hot pattern", 200, 0.5),
                new RegexNotOptimized("/b/", "too large", null),
                new Deoptimized(List.of(INNER, OUTER), "int overflow"),
                new Invalidated(OUTER, List.of(INNER), "f was assigned")))
        .isEqualTo(
            """
            [opt] outer (a.js:1:2) at a running loop: hot; 300 bytes in 1.3 ms
                inlines inner (a.js:3:4)
            [no opt] outer (a.js:1:2): too large
            [opt] /a+/g: hot pattern; 200 bytes in 0.5 ms
            [no opt] /b/: too large
            [deopt] inner (a.js:3:4): int overflow
                inlined in outer (a.js:1:2)
            [invalidate] outer (a.js:1:2): f was assigned
                inlines inner (a.js:3:4)
            """);
  }

  @Test
  void theRuntimesEventsGiveTimesAndSizes() {
    Span span = new Span(1_000_000, 3_500_000);
    assertThat(
            text(
                new PhaseRan("poll", span, 3, 2),
                new JobRan("fs/ReadFile", "badak-pool-1", span, 0.25),
                new Collected("Copy", "Allocation Failure", span, 8 << 20, 1 << 19, 16 << 20)))
        .isEqualTo(
            """
            [loop] poll: 3 callbacks in 2.5 ms, idle for 2.0 ms
            [pool] fs/ReadFile on badak-pool-1: 2.5 ms, after 0.3 ms in the queue
            [gc] Copy (Allocation Failure): 8.0 MB -> 0.5 MB of 16.0 MB in 2.5 ms
            """);
  }
}
