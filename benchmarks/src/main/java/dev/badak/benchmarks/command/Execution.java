package dev.badak.benchmarks.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A process that has ended.
 *
 * @param output its standard output and standard error
 * @param failure why it did not end well, or null if it did
 */
public record Execution(String output, @Nullable String failure) {
  private static final Pattern ERROR = Pattern.compile("(Error|Exception): ");

  /** Runs a command, and stops it at the limit. */
  public static Execution of(List<String> command, Duration limit)
      throws IOException, InterruptedException {
    Path log = Files.createTempFile("badak-benchmark", ".log");
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      process.getOutputStream().close();
      return process.waitFor(limit)
          ? ended(new String(Files.readAllBytes(log), UTF_8), process.exitValue())
          : new Execution("", "no result in " + limit.toSeconds() + " s");
    } finally {
      // Gone before the next run starts, so that it takes no time from that one.
      process.destroyForcibly().waitFor();
      Files.delete(log);
    }
  }

  static Execution ended(String output, int exitCode) {
    if (exitCode == 0) {
      return new Execution(output, null);
    }
    List<String> lines = output.strip().lines().toList();
    String telling =
        lines.stream()
            .filter(ERROR.asPredicate())
            .findFirst()
            .orElse(lines.isEmpty() ? "no output" : lines.getFirst());
    return new Execution(output, "exit code " + exitCode + ": " + telling);
  }
}
