package dev.badak.differential.execution;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.Set;

/** One Node process, which runs all the programs of all threads in turn. */
public final class NodeOracle implements AutoCloseable {
  private final Process process;
  private final Writer requests;
  private final BufferedReader answers;

  public NodeOracle(String executable) throws IOException {
    // Programs are short-lived, and the reference should not have optimisations of its own.
    process =
        new ProcessBuilder(
                executable, "--max-optimized-bytecode-size=0", "--no-maglev", "-e", Scripts.ORACLE)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    requests = process.outputWriter(UTF_8);
    answers = process.inputReader(UTF_8);
    send(Scripts.PRELUDE);
  }

  /** What the program prints. */
  public synchronized Outcome run(String program) {
    try {
      send(program);
      String answer = answers.readLine();
      if (answer == null) {
        throw new IOException("Node has ended");
      }
      ByteBuffer units = ByteBuffer.wrap(Base64.getDecoder().decode(answer));
      return new Outcome(
          units.order(ByteOrder.LITTLE_ENDIAN).asCharBuffer().toString(), Set.of(), null);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void send(String script) throws IOException {
    requests.write(Base64.getEncoder().encodeToString(script.getBytes(UTF_8)) + "\n");
    requests.flush();
  }

  @Override
  public void close() {
    process.destroy();
  }
}
