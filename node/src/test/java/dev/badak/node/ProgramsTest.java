package dev.badak.node;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.runtime.option.JitMode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every example and test program prints, in every JIT mode, what Node 26 prints: its .out file. */
class ProgramsTest {
  private static final Path RESOURCES = Path.of("src/test/resources");

  /** Examples that print times, need natives or run long, and have tests of their own. */
  private static final Pattern TESTED_APART = Pattern.compile("(thread-pool|tour|slow-\\w+)\\.js$");

  private static final Path THREAD_POOL = Path.of("../examples/thread-pool.js");

  static List<Arguments> examples() throws IOException {
    List<Arguments> cases = cases(Path.of("../examples"), RESOURCES.resolve("examples"));
    cases.removeIf(arguments -> TESTED_APART.matcher(arguments.get()[0].toString()).find());
    return cases;
  }

  static List<Arguments> programs() throws IOException {
    return cases(RESOURCES.resolve("programs"), RESOURCES.resolve("programs"));
  }

  private static List<Arguments> cases(Path scripts, Path outputs) throws IOException {
    List<Arguments> cases = new ArrayList<>();
    try (Stream<Path> files = Files.list(scripts)) {
      for (Path script : files.filter(ProgramsTest::isChosen).sorted().toList()) {
        Path output =
            outputs.resolve(script.getFileName().toString().replaceFirst("\\.m?js$", ".out"));
        for (JitMode mode : JitMode.values()) {
          cases.add(Arguments.of(script, mode, output));
        }
      }
    }
    return cases;
  }

  /** {@code -Dprograms=text} runs only those whose name contains the text. */
  private static boolean isChosen(Path file) {
    String name = file.getFileName().toString();
    return name.matches(".*\\.m?js") && name.contains(System.getProperty("programs", ""));
  }

  @ParameterizedTest(name = "{0} {1}")
  @MethodSource({"examples", "programs"})
  void printsWhatNodePrints(Path script, JitMode mode, Path output, @TempDir Path directory)
      throws IOException {
    Run.in(directory, "--jit=" + mode, script.toAbsolutePath().toString())
        .printed(Files.readString(output));
  }

  @Test
  void aPoolOfOneThreadFinishesItsCallsInOrder(@TempDir Path directory) {
    Run run =
        Run.with(
            directory,
            Map.of("UV_THREADPOOL_SIZE", "1"),
            "",
            THREAD_POOL.toAbsolutePath().toString(),
            "1000");
    assertThat(run.out().replaceAll("call (\\d) finished after \\d+ ms\n", "$1"))
        .isEqualTo("all eight have been handed to the pool\n12345678");
  }
}
