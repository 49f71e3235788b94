package dev.badak.node;

import dev.badak.runtime.option.JitMode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every example and test program prints, in every JIT mode, what Node 26 prints: its .out file. */
class ProgramsTest {
  private static final Path RESOURCES = Path.of("src/test/resources");

  static List<Arguments> examples() throws IOException {
    return cases(Path.of("../examples"), RESOURCES.resolve("examples"));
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
}
