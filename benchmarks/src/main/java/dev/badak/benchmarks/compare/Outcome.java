package dev.badak.benchmarks.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How one program fared on one engine. */
sealed interface Outcome {
  /** Octane's score: higher is better. */
  record Score(double value) implements Outcome {}

  record Failure(String reason) implements Outcome {}

  /** Runs a command whose last script is {@code octane/after.js}, and stops it at the limit. */
  static Outcome measure(List<String> command, Duration limit)
      throws IOException, InterruptedException {
    Path log = Files.createTempFile("badak-compare", ".log");
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      process.getOutputStream().close();
      return process.waitFor(limit)
          ? read(new String(Files.readAllBytes(log), UTF_8), process.exitValue())
          : new Failure("no result in " + limit.toSeconds() + " s");
    } finally {
      // Gone before the next run starts, so that it takes no time from that one.
      process.destroyForcibly().waitFor();
      Files.delete(log);
    }
  }

  /** A score counts only if the program passed its own checks and the engine exited cleanly. */
  static Outcome read(String output, int exitCode) {
    Matcher error = Pattern.compile("(?m)^error \\S+ (.*)").matcher(output);
    if (error.find()) {
      return new Failure(error.group(1));
    }
    if (exitCode != 0) {
      String firstLine = output.strip().lines().findFirst().orElse("no output");
      return new Failure("exit code " + exitCode + ": " + firstLine);
    }
    Matcher score = Pattern.compile("(?m)^score \\S+(?<!Latency) ([\\d.]+)$").matcher(output);
    return score.find()
        ? new Score(Double.parseDouble(score.group(1)))
        : new Failure("printed no score");
  }
}
