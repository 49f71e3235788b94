package dev.badak.node;

import static dev.badak.node.Run.badak;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FailureTest {
  private static String failure(Run run) {
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).doesNotContain("dev.badak", ".java");
    return run.err();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fail()",
        "process.nextTick(fail)",
        "queueMicrotask(fail)",
        "Promise.resolve().then(fail)",
        "setImmediate(fail)",
        "setInterval(fail)",
        "fs.readFile('', fail)",
      })
  void anUncaughtErrorEndsTheProgram(String trigger) {
    String code =
        "function fail() { setImmediate(console.log); throw new TypeError('boom'); }\n" + trigger;
    assertThat(failure(badak("-e", code)))
        .matches("(?s)TypeError: boom\n    at \\S*fail \\(\\[eval]:1:.*");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "throw 'text' | Uncaught 'text'",
        "throw { a: 1 } | Uncaught { a: 1 }",
        "throw { [util.inspect.custom]() { throw 1 } } | Uncaught #<Object>",
        "throw Object.assign(new Error('e'), { code: 7 }) | code: 7",
        "Promise.reject(42) | ERR_UNHANDLED_REJECTION",
        "const p = Promise.reject(42); setTimeout(() => p.catch(() => {})) |"
            + " UnhandledPromiseRejection",
        "(function f() { f() })() | RangeError: Maximum call stack size exceeded",
        "require('absent') | Cannot find module 'absent'",
      })
  void whateverIsThrownIsReported(String code, String report) {
    assertThat(failure(badak("-e", code))).contains(report);
  }

  @Test
  void aSyntaxErrorShowsItsPlace(@TempDir Path directory) throws IOException {
    Files.writeString(directory.resolve("bad.js"), "console.log('unreached');\r\nlet x = ;\r\n");
    for (Run run :
        List.of(
            Run.in(directory, "bad.js"),
            Run.in(directory, "--script", "bad.js"),
            Run.in(directory, "-e", "require('./bad')"))) {
      assertThat(failure(run))
          .contains("bad.js:2:9\nlet x = ;\n        ^\n\nSyntaxError: Unexpected token ';'");
    }
  }

  @Test
  void filesThatCannotBeLoadedAreNamed(@TempDir Path directory) throws IOException {
    Files.writeString(directory.resolve("bad.json"), "{");
    Files.writeString(directory.resolve("addon.node"), "");
    assertThat(failure(Run.in(directory, "absent.js")))
        .startsWith("Error: Cannot find module '" + directory.resolve("absent.js") + "'");
    assertThat(failure(Run.in(directory, "--script", "absent.js")))
        .startsWith("Error: ENOENT: no such file or directory, open 'absent.js'");
    assertThat(failure(Run.in(directory, "bad.json")))
        .startsWith("SyntaxError")
        .contains("bad.json: ");
    assertThat(failure(Run.in(directory, "addon.node"))).contains("does not support native addons");
  }

  @Test
  void aClosedPipeEndsQuietly() {
    assertThat(printingForever(new IOException("Broken pipe"))).isEqualTo(new Run(0, "", ""));
  }

  @Test
  void lostOutputIsAFailure() {
    assertThat(failure(printingForever(new IOException("No space left on device"))))
        .isEqualTo("badak: cannot write the output: No space left on device\n");
  }

  @Test
  void faultsOfTheJvmGetOneMessage() {
    Run memory = printingForever(new OutOfMemoryError());
    assertThat(memory.status()).isEqualTo(134);
    assertThat(memory.err()).startsWith("badak: JavaScript heap out of memory").hasLineCount(1);

    Run bug = printingForever(new IllegalStateException("broken"));
    assertThat(bug.status()).isEqualTo(70);
    assertThat(bug.err()).startsWith("badak: internal error").contains("broken").hasLineCount(2);
  }

  private static Run printingForever(Throwable fault) {
    OutputStream failing =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            switch (fault) {
              case IOException checked -> throw checked;
              case Error error -> throw error;
              default -> throw (RuntimeException) fault;
            }
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Run.execute(Path.of(""), failing, err, "-e", "for (;;) try { console.log(1) } catch {}");
    return new Run(status, "", err.toString(UTF_8));
  }
}
