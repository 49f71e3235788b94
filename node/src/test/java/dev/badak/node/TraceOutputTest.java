package dev.badak.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where traces go, and in what form. */
class TraceOutputTest {
  private static final String PROGRAM =
      """
      class Point { constructor(x, y) { this.x = x; this.y = y; } }
      function length(p) { return Math.hypot(p.x, p.y); }
      function sum(points) { let total = 0; for (const p of points) total += length(p); return total; }
      for (let i = 0; i < 400; i++) {
        sum([1, 2, 3].map((n) => (i < 300 ? new Point(n, i < 200 ? i : 0.5) : { ['k' + i % 12]: 0, x: n, y: i })));
        if (i === 150) gc();
      }
      """;

  @TempDir Path directory;

  private Run run(String... flags) {
    return Run.in(
        directory,
        Stream.concat(
                Stream.of(flags),
                Stream.of(
                    "--deterministic", "--tier-up-threshold=100", "--expose-gc", "-e", PROGRAM))
            .toArray(String[]::new));
  }

  private String wholeTraceWithoutTimes() {
    Run run =
        run(
            "--trace-opt",
            "--trace-deopt",
            "--trace-ic",
            "--trace-shapes",
            "--trace-inlining",
            "--trace-parse",
            "--print-ast",
            "--print-ir-after=all",
            "--print-bytecode",
            "--trace-format=json");
    assertThat(run.status()).isZero();
    return run.err().replaceAll(",\"(time|milliseconds)\":[\\d.]+", "");
  }

  @Test
  void twoDeterministicRunsGiveTheSameTrace() {
    assertThat(wholeTraceWithoutTimes())
        .contains("\"Optimized\"", "\"Deoptimized\"", "\"InliningDecided\"", "\"ShapeMade\"")
        .contains("\"megamorphic\"", "\"IrPrinted\"", "\"ClassEmitted\"")
        .isEqualTo(wholeTraceWithoutTimes());
  }

  @Test
  void eachLineOfAJsonFileIsAnEvent() {
    run("--trace-ic", "--trace-filter=len*", "--trace-file=my trace.jsonl").printed("");
    String reader =
        """
        const events = fs.readFileSync('my trace.jsonl', 'utf8').trim().split('\\n').map(JSON.parse);
        const { event, time, where, key, to, shape } = events[0];
        console.log(event, time > 0, where.line, key, to, shape.type, shape.fields);
        console.log(...new Set(events.map((e) => e.where.function)));
        """;
    Run.in(directory, "-e", reader)
        .printed("CacheChanged true 2 hypot monomorphic Object *\nlength\n");
  }

  @Test
  void theFlightRecorderGetsTypedEvents() throws IOException {
    run("--trace-opt", "--trace-shapes", "--trace-file=trace.jfr").printed("");
    List<RecordedEvent> events = RecordingFile.readAllEvents(directory.resolve("trace.jfr"));
    assertThat(events)
        .filteredOn(event -> event.getEventType().getName().equals("dev.badak.Optimized"))
        .anyMatch(e -> e.getString("where").startsWith("sum (") && e.getLong("bytecodeSize") > 0);
    assertThat(events)
        .filteredOn(event -> event.getEventType().getName().equals("dev.badak.ShapeMade"))
        .anyMatch(event -> event.getString("field").equals("y: double"));
  }

  @Test
  void dumpedClassesAreClassFiles() throws IOException {
    run("--dump-classes=out/classes", "--trace-filter=sum").printed("");
    assertThat(ClassFile.of().parse(directory.resolve("out/classes/1-sum.class")).methods())
        .anyMatch(method -> method.methodName().equalsString("call1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --trace-opt --trace-format=xml       | invalid value for --trace-format
          --trace-opt --trace-format=jfr       | must be used with --trace-file
          --trace-file=out.txt                 | must be used with a trace
          --trace-opt --trace-file=no/out.txt  | cannot write
          --print-ir-after=Nothing             | use all, Building, StatePruning
          --report app.js                      | will not write over the script app.js
          --report .                           | cannot write
          --cpu-prof-name=a                    | --cpu-prof-name must be used with --cpu-prof
          --cpu-prof --cpu-prof-interval=0     | invalid value for --cpu-prof-interval
          """)
  void aMistakeStopsTheRunBeforeItStarts(String flags, String complaint) {
    Run run = run(flags.split(" ", -1));
    assertThat(run.err()).contains(complaint);
    assertThat(run.status()).isEqualTo(9);
    assertThat(directory).isEmptyDirectory();
  }
}
