package dev.badak.test262;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** What a run of the runner printed, and its status. */
record Outcome(int status, String text) {
  static Outcome of(List<String> arguments) throws InterruptedException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(bytes, true, UTF_8);
    int status = new Main(Path.of(""), null, out, out).run(arguments);
    return new Outcome(status, bytes.toString(UTF_8));
  }
}
