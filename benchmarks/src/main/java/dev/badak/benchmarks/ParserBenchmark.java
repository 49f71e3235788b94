package dev.badak.benchmarks;

import dev.badak.benchmarks.install.Installer;
import dev.badak.grammar.Parser;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** How fast the warm parser turns a script into its AST. The {@code megabytes} line is MB/s. */
@BenchmarkMode(Mode.Throughput)
@Fork(
    value = 3,
    // A heap that grows, or touches pages for the first time, costs more than the parser does.
    jvmArgsPrepend = {Forked.STACK, "-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 5, time = 2)
@State(Scope.Thread)
public class ParserBenchmark {
  private static final String TYPESCRIPT = "typescript-5";

  /** The path of a script, or the name of the default. */
  @Param(TYPESCRIPT)
  public String script = TYPESCRIPT;

  private final Parser parser = new Parser(false);
  private String text = "";
  private double megabytes;

  /** JMH divides this counter by the time taken. */
  @AuxCounters(AuxCounters.Type.OPERATIONS)
  @State(Scope.Thread)
  public static class Parsed {
    public double megabytes;

    @Setup(Level.Iteration)
    public void reset() {
      megabytes = 0;
    }
  }

  @Setup
  public void read() throws IOException {
    Path path =
        script.equals(TYPESCRIPT)
            ? Installer.forThisCheckout()
                .npmPackage("typescript", "5.9.3")
                .resolve("lib/typescript.js")
            : Path.of(script);
    text = Files.readString(path);
    megabytes = Files.size(path) / 1e6;
  }

  @Benchmark
  public Program parse(Parsed parsed) {
    parsed.megabytes += megabytes;
    return parser.parseScript(new Source(script, text));
  }
}
