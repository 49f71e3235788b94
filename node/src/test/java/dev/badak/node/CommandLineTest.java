package dev.badak.node;

import static dev.badak.node.Run.badak;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.runtime.option.Option;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
  @Test
  void evalAndPrint() {
    badak("-e", "1 + 1").printed("");
    badak("-p", "({ a: [1] })").printed("{ a: [ 1 ] }\n");
    badak("-p", "-e", "'text'").printed("text\n");
    badak("--print=-1").printed("-1\n");
    badak("-p", "setTimeout(console.log, 1, 'first'); 'last'").printed("first\nlast\n");
  }

  @Test
  void evalIsGlobalCodeWithTheWrappersNames() {
    badak("-p", "var v = 1; [globalThis.v, __filename, require.main, fs === require('fs')]")
        .printed("[ 1, '[eval]', undefined, true ]\n");
  }

  @Test
  void flagsEndAtTheFile(@TempDir Path directory) throws IOException {
    Files.writeString(directory.resolve("main.js"), "console.log(process.argv.slice(1).join())");
    Run.in(directory, "--jit", "off", "./main", "--help", "a b")
        .printed(directory.resolve("main") + ",--help,a b\n");
    badak("-p", "process.argv.slice(1)", "--", "-x").printed("[ '-x' ]\n");
  }

  @Test
  void theProgramSeesItsInvocation(@TempDir Path directory) {
    Run.in(directory, "-p", "[process.cwd(), process.env.GREETING, fs.readFileSync(0)].join()")
        .printed(directory + ",hello,piped in\n");
  }

  @Test
  void tracesFollowAFunctionThroughTheTiers() {
    Run run =
        badak(
            "--allow-natives-syntax",
            "--trace-opt",
            "--trace-deopt",
            "-p",
            """
            function inner(a) { return a + 1; }
            function outer(a) { return inner(a); }
            outer(1); outer(2); %OptimizeFunctionOnNextCall(outer); outer(3); outer('a')
            """);
    assertThat(run.out()).isEqualTo("a1\n");
    assertThat(run.err())
        .containsSubsequence(
            "[opt] outer ([eval]:2:",
            "inlines inner ([eval]:1:",
            "[deopt] inner ([eval]:1:",
            "inlined in outer ([eval]:2:");
  }

  @Test
  void helpListsEveryOption() {
    Run help = badak("--help");
    assertThat(help.status()).isZero();
    assertThat(help.out()).contains("--script", "--trace-deopt", "--print-bytecode", "--jit=auto");
    for (Option option : Option.values()) {
      assertThat(help.out())
          .contains((option.isOptimisation() ? "  " : "--") + option.flag(), option.help());
    }
    assertThat(badak("--version").out()).matches("badak \\S.*\n");
  }

  @ParameterizedTest
  @CsvSource({
    "--bogus, bad option: --bogus",
    "--script=yes, bad option: --script=yes",
    "--jit=fast, invalid value 'fast' for --jit",
    "--osr-threshold=-1, invalid value '-1' for --osr-threshold",
    "-e, -e requires an argument",
    "--script, nothing to run",
  })
  void misuseIsExplained(String flag, String message) {
    Run run = badak(flag);
    assertThat(run.status()).isEqualTo(9);
    assertThat(run.err()).contains(message, "--help");
    assertThat(run.out()).isEmpty();
  }

  @Test
  void scriptsShareOneGlobalScopeWithoutNode(@TempDir Path directory) throws IOException {
    Files.writeString(
        directory.resolve("a.js"),
        "let shared = 1; Promise.reject(new Error()); Promise.resolve().then(() => shared++);");
    Files.writeString(
        directory.resolve("b.js"), "print(shared, [1, 2], typeof require, typeof process);");
    Run.in(directory, "--script", "a.js", "b.js").printed("2 1,2 undefined undefined\n");
    Run.in(directory, "--script", "-e", "load('a.js'); print(shared, read('b.js').slice(0, 5))")
        .printed("1 print\n");
  }

  @Test
  void aScriptWaitsForAnAsynchronousAtomicWait() {
    badak(
            "--script",
            "-e",
            """
            const cells = new Int32Array(new SharedArrayBuffer(8));
            Atomics.waitAsync(cells, 0, 0).value.then(print)
              .then(() => Atomics.waitAsync(cells, 1, 0, 1).value).then(print);
            Atomics.notify(cells, 0);
            """)
        .printed("ok\ntimed-out\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"\uFEFF//\n", "#!/usr/bin/env badak\n", "#!/usr/bin/env badak\r\n", "//\r\n"})
  void filesRunHoweverTheyWereSaved(String firstLine, @TempDir Path directory) throws IOException {
    Files.writeString(directory.resolve("my data.json"), "\uFEFF{\r\n\"name\": \"é\"}");
    Files.writeString(
        directory.resolve("my script.js"),
        firstLine
            + "console.log(require('./my data').name, `a\r\nb`.length, "
            + "/js:(\\d+)/.exec(new Error().stack)[1]) // no line break");
    Run.in(directory, "my script.js").printed("é 3 3\n");
  }

  @Test
  void exitStopsAtOnceWithEverythingWritten() {
    assertThat(
            badak(
                "-e",
                "setTimeout(console.log); console.log(1); try { process.exit(259) } finally {"
                    + " console.log(2) }"))
        .isEqualTo(new Run(3, "1\n", ""));
    assertThat(badak("-e", "process.exitCode = 4; setImmediate(console.log, 'still runs')"))
        .isEqualTo(new Run(4, "still runs\n", ""));
  }

  @Test
  void theTwoOutputsStayInOrder() {
    ByteArrayOutputStream both = new ByteArrayOutputStream();
    Run.execute(
        Path.of(""),
        both,
        both,
        "-e",
        "console.log(1); console.warn(2); process.stdout.write('3'); throw 4");
    assertThat(both.toString(UTF_8)).isEqualTo("1\n2\n3Uncaught 4\n");
  }

  @Test
  void diagnosticsGoToStandardError() {
    Run run =
        badak(
            "-e",
            "console.assert(1, 'no'); console.assert(0, 'a %s', 'b'); console.assert(0, [1]);"
                + "setTimeout(() => {}, 2 ** 31); (function here() { console.trace('c') })();"
                + "console.time('t'); console.timeEnd('t'); console.timeEnd('t');");
    assertThat(run.err())
        .startsWith("Assertion failed: a b\nAssertion failed [ 1 ]\n")
        .contains("TimeoutOverflowWarning", "Trace: c\n    at here (", "No such label 't'");
    assertThat(run.out()).matches("t: [\\d.]+m?s\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"off", "auto", "eager", "stress"})
  void deepRecursionWorks(String mode) {
    badak("--jit=" + mode, "-p", "const depth = n => n ? 1 + depth(n - 1) : 0; depth(10000)")
        .printed("10000\n");
  }
}
