package dev.badak.benchmarks.embedding;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** What a Java program pays to use an engine. {@link Comparison} runs it for each of them. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@State(Scope.Thread)
public class EmbeddingBenchmark {
  /** The start of a subject that names a JSR-223 engine. */
  static final String STANDARD = "jsr223:";

  private static final int CALLS = 1000;
  private static final int PRICE = 1215;

  /** An order of some 2 KB, written as {@code JSON.stringify} would. */
  private static final String JSON =
      IntStream.range(0, 20)
          .mapToObj(
              i ->
                  ("{\"id\":%d,\"name\":\"Item number %d\",\"price\":%d.25,\"inStock\":%b,"
                          + "\"tags\":[\"tea\",\"green\"],\"note\":null}")
                      .formatted(1000 + i, i, 3 * i, i % 2 == 0))
          .collect(joining(",", "{\"customer\":{\"name\":\"Ayu\"},\"lines\":[", "]}"));

  /** "badak", a JSR-223 engine, or the class file of an {@link Embedding} in {@code peers}. */
  @Param({"badak", STANDARD + "badak"})
  public String subject = "badak";

  private @Nullable Embedding embedding;
  private int counter;

  public EmbeddingBenchmark() {}

  @Setup
  public void start() throws Exception {
    if (subject.equals("badak")) {
      embedding = new BadakEmbedding();
    } else if (subject.startsWith(STANDARD)) {
      embedding = new StandardEmbedding(subject.substring(STANDARD.length()));
    } else {
      Path file = Path.of(subject);
      URL[] folder = {file.resolveSibling("").toUri().toURL()};
      String name = String.valueOf(file.getFileName()).replace(".class", "");
      Class<?> type = new URLClassLoader(folder).loadClass(name);
      embedding = type.asSubclass(Embedding.class).getConstructor().newInstance();
    }
  }

  /** Last, so that one task's code does not shape how HotSpot compiles another's. */
  @TearDown
  public void check() throws Exception {
    if (newContextAndScript() != PRICE
        || preparedInNewContext() != PRICE
        || !jsonRoundTrip().equals(JSON)
        || embedding().add(2, 3) != 5
        || callToJava() != CALLS * (CALLS - 1) / 2) {
      throw new IllegalStateException(subject + " gave a wrong result");
    }
  }

  @Benchmark
  public int newContextAndScript() throws Exception {
    return embedding().evalInNewContext(Embedding.SMALL_SCRIPT);
  }

  @Benchmark
  public int preparedInNewContext() throws Exception {
    return embedding().runPreparedInNewContext();
  }

  @Benchmark
  public String jsonRoundTrip() throws Exception {
    return embedding().roundTrip(JSON);
  }

  @Benchmark
  public int callToScript() throws Exception {
    return embedding().add(counter++ & 0xFFFF, 1000);
  }

  @Benchmark
  @OperationsPerInvocation(CALLS)
  public int callToJava() throws Exception {
    return embedding().sum(CALLS);
  }

  private Embedding embedding() {
    return requireNonNull(embedding);
  }
}
