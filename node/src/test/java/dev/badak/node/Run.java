package dev.badak.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.node.cli.Command;
import dev.badak.node.host.Invocation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The outcome of the command, run inside this JVM. */
record Run(int status, String out, String err) {
  private static final Map<String, String> ENVIRONMENT = Map.of("GREETING", "hello");
  private static final String INPUT = "piped in";

  static { // Programs that fork start this.
    System.setProperty("badak.launcher", Launcher.SCRIPT.toString());
  }

  static Run badak(String... arguments) {
    return in(Path.of(""), arguments);
  }

  static Run in(Path directory, String... arguments) {
    return with(directory, ENVIRONMENT, INPUT, arguments);
  }

  static Run with(
      Path directory, Map<String, String> environment, String input, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = execute(directory, environment, input, out, err, arguments);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  static int execute(Path directory, OutputStream out, OutputStream err, String... arguments) {
    return execute(directory, ENVIRONMENT, INPUT, out, err, arguments);
  }

  private static int execute(
      Path directory,
      Map<String, String> environment,
      String input,
      OutputStream out,
      OutputStream err,
      String... arguments) {
    Invocation invocation =
        new Invocation(
            List.of(arguments),
            environment,
            directory.toAbsolutePath(),
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            out,
            err);
    try {
      return new Command(invocation).execute();
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** Asserts that it succeeded without a complaint, and printed exactly this. */
  void printed(String expected) {
    assertThat(err).isEmpty();
    assertThat(out).isEqualTo(expected);
    assertThat(status).isZero();
  }
}
