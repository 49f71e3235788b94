package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.install.Installer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The programs in {@code benchmarks/modern}. */
final class Modern extends TimedSuite {
  private static final String HARNESS = "run.js";

  Modern(Installer installer, int iterations) {
    super(installer, iterations, ": ([\\d.]+) ms$", 1);
  }

  @Override
  public List<String> programs() throws IOException {
    try (Stream<Path> files = Files.list(installer.ownFile("modern"))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".js") && !name.equals(HARNESS))
          .map(name -> name.substring(0, name.lastIndexOf('.')))
          .sorted()
          .toList();
    }
  }

  @Override
  public List<String> arguments(String program) {
    return List.of(
        installer.ownFile("modern/" + HARNESS).toString(), program, String.valueOf(iterations));
  }
}
