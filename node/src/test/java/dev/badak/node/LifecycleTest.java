package dev.badak.node;

import static dev.badak.node.Run.badak;
import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.runtime.option.JitMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Exit statuses, warnings and the standard streams of a run inside this JVM. */
class LifecycleTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "process.exitCode = 3 | 3 | 3",
        "process.exit(258); console.log('unreached') | 258 | 2",
        "process.exitCode = 3; throw 0 | 1 | 1",
        "process.on('exit', () => process.exitCode = 5); throw 0 | 1 | 5",
        "process.on('exit', () => process.exit(4)) | 0 | 4",
        "process.on('uncaughtException', () => {}); throw 0 | 0 | 0",
        "process.on('uncaughtException', () => { throw 1 }); throw 0 | \"\" | 7",
        "process.abort() | \"\" | 134",
      })
  void exitIsAnnouncedOnce(String code, String announced, int status) {
    Run run = badak("-e", "process.on('exit', (code) => process.stdout.write(`${code}`));" + code);
    assertThat(run.out()).isEqualTo(announced);
    assertThat(run.status()).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource({
    "throw, 1, false",
    "strict, 1, false",
    "warn, 0, true",
    "warn-with-error-code, 1, true",
    "none, 0, false"
  })
  void aFlagSaysWhatAnUnhandledRejectionDoes(String mode, int status, boolean warns) {
    Run run = badak("--unhandled-rejections=" + mode, "-e", "Promise.reject(new Error('no'))");
    assertThat(run.status()).isEqualTo(status);
    assertThat(run.err().contains("UnhandledPromiseRejectionWarning: Error: no")).isEqualTo(warns);
  }

  @Test
  void flagsSayWhatAWarningDoes() {
    String code = "process.emitWarning('old', 'DeprecationWarning', 'D1')";
    assertThat(badak("-e", code).err())
        .matches("\\(node:\\d+\\) \\[D1] DeprecationWarning: old\n.*--trace-deprecation.*\n");
    assertThat(badak("--trace-deprecation", "-e", code).err()).contains("old\n    at ");
    assertThat(badak("--throw-deprecation", "-e", code).status()).isEqualTo(1);
    badak("--no-deprecation", "-e", code).printed("");
    badak("--no-warnings", "-e", code).printed("");
    badak("--disable-warning=D1", "-e", code).printed("");
  }

  @Test
  void theStandardStreamsAreThoseOfTheInvocation() {
    badak("-e", "process.stdin.pipe(process.stdout)").printed("piped in");
    badak(
            "-e",
            "process.stdout.cork(); process.stdout.write('a'); console.log('b');"
                + " process.stdout.uncork()")
        .printed("ab\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "process instanceof require('events')",
        "out instanceof require('stream').Writable",
        "[...Array(9999).fill({}), out].some((value) => value instanceof stream.Writable)",
        "Object.getPrototypeOf(out) === net.Socket.prototype",
        "'_writableState' in out && out.writable",
        "Object.keys(out).includes('_events')",
        "out.write('', () => {})",
        "(out.write = null, delete out.write, out.write(''))",
      })
  void whatLoadsLateLooksAsIfItHadNot(String check) {
    for (JitMode mode : JitMode.values()) {
      String code =
          "const out = process.stdout; out.write('a'); console.log((() => " + check + ")())";
      badak("--jit=" + mode, "-e", code).printed("atrue\n");
    }
  }

  @Test
  void writingAStringLoadsNoJavaScript() {
    String code = "Object.setPrototypeOf = Object.defineProperties = null;";
    badak("-e", code + "process.stdout.write(`${process.stdout.isTTY} ${process.argv.length}`)")
        .printed("undefined 1");
  }
}
