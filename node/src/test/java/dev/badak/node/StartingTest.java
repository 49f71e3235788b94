package dev.badak.node;

import static dev.badak.node.Run.badak;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways to name a program, and the flags that prepare for it. */
class StartingTest {
  @TempDir Path directory;

  private void write(String name, String text) throws IOException {
    Path file = directory.resolve(name);
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.writeString(file, text);
  }

  private Run run(String... arguments) {
    return Run.in(directory, arguments);
  }

  private Run piping(String input, String... arguments) {
    return Run.with(directory, Map.of(), input, arguments);
  }

  @ParameterizedTest
  @ValueSource(strings = {"main.mjs", "detected.js", "typed/main.js", "typed/bare"})
  void anEsModuleCanBeTheMainOne(String name) throws IOException {
    write("typed/package.json", "\uFEFF{\"type\": \"module\"}");
    write(
        name,
        "#!/bin/badak\r\nimport { sep } from 'path'; console.log(await sep, import.meta.main)");
    run(name).printed("/ true\n");
  }

  @Test
  void anAwaitThatNeverEndsIsPointedOut() throws IOException {
    write("main.mjs", "await 1;\nawait new Promise(() => {});\nawait 2;");
    Run run = run("main.mjs");
    assertThat(run.status()).isEqualTo(13);
    assertThat(run.err()).contains("unsettled top-level await", "main.mjs:2:", "await new Promise");
    assertThat(run("--no-warnings", "main.mjs")).isEqualTo(new Run(13, "", ""));
    assertThat(run("-e", "await 0; throw new Error('late')").status()).isEqualTo(1);
  }

  @Test
  void codeComesFromStandardInput() {
    piping("console.log(__filename, process.argv.slice(1))", "-", "a")
        .printed("[stdin] [ '-', 'a' ]\n");
    piping("6 * 7", "-p").printed("42\n");
    piping("console.log(typeof require)", "--input-type=module").printed("undefined\n");
    assertThat(piping("export {}", "--input-type=commonjs").err()).contains("SyntaxError");
  }

  @Test
  void preloadsRunInOrderBeforeTheProgram() throws IOException {
    write("first.js", "console.log('required', module.isPreloading)");
    write("second.mjs", "await new Promise(setImmediate); console.log('imported')");
    write("main.js", "console.log(require.main === module)");
    String before = "required true\nimported\n";
    run("--import", "./second.mjs", "-r", "./first", "main.js").printed(before + "true\n");
    run("--import=./second.mjs", "--require=./first", "-p", "1").printed(before + "1\n");
  }

  @Test
  void aPackagesNameAndTypeMustBeStrings() throws IOException {
    write("main.js", "");
    for (String key : new String[] {"name", "type"}) {
      write("package.json", "{\"" + key + "\": null}");
      assertThat(Run.in(directory, "main.js").err()).contains("ERR_INVALID_PACKAGE_CONFIG", key);
    }
  }

  @Test
  void checkingRunsNothing() throws IOException {
    write("good.js", "import 'absent'; console.log(1)");
    write("bad.js", "console.log(1); }");
    run("-c", "good").printed("");
    assertThat(run("--check", "bad.js").err()).contains("bad.js:1:17", "SyntaxError");
    assertThat(piping("1 1", "-c").status()).isEqualTo(1);
  }

  @Test
  void theEnvironmentGivesOptionsAndFolders() throws IOException {
    write("a folder/p/package.json", "{\"exports\": {\"mine\": \"./a.js\"}}");
    write("a folder/p/a.js", "module.exports = 'found'");
    Map<String, String> environment =
        Map.of("NODE_OPTIONS", "-C \"mine\"", "NODE_PATH", directory + "/a folder");
    Run.with(
            directory,
            environment,
            "",
            "--expose-gc",
            "-p",
            "gc() ?? require('p') + process.execArgv[0]")
        .printed("found--expose-gc\n");
    assertThat(Run.with(directory, Map.of("NODE_OPTIONS", "-e 1"), "").err())
        .contains("not allowed");
  }

  @Test
  void filesAddToTheEnvironment() throws IOException {
    write(".env", "GREETING=ignored\r\nADDED='é'\r\nNODE_OPTIONS=--stack-trace-limit=3");
    run("--env-file=.env", "-p", "process.env.GREETING + process.env.ADDED + Error.stackTraceLimit")
        .printed("helloé3\n");
    assertThat(run("--env-file=absent", "-e", "").status()).isEqualTo(9);
    assertThat(run("--env-file-if-exists=absent", "-e", "").status()).isZero();
  }

  @Test
  void linksAreFollowedUnlessPreserved() throws IOException {
    write("real.js", "console.log(require('path').basename(__filename))");
    Files.createSymbolicLink(directory.resolve("link.js"), directory.resolve("real.js"));
    run("--preserve-symlinks", "link.js").printed("real.js\n");
    run("--preserve-symlinks-main", "link.js").printed("link.js\n");
    run("--preserve-symlinks", "-e", "import('./link.js')").printed("link.js\n");
  }

  @Test
  void asynchronousHooksMayWait() throws IOException {
    write(
        "hooks.mjs",
        """
        let text;
        export async function initialize(data) { await new Promise(setImmediate); text = data; }
        export async function load(url, context, next) {
          await new Promise(setImmediate);
          if (!url.endsWith('.txt')) return next(url);
          return { format: 'module', source: `export default '${text}'`, shortCircuit: true };
        }
        """);
    write(
        "register.mjs",
        "import m from 'module'; m.register('./hooks.mjs', import.meta.url, { data: 'given' })");
    write("a.txt", "");
    write("main.mjs", "import a from './a.txt'; console.log(a, import.meta.resolve('fs'))");
    run("--no-deprecation", "--import", "./register.mjs", "main.mjs").printed("given node:fs\n");
    run("--loader", "./hooks.mjs", "main.mjs").printed("undefined node:fs\n");
  }

  @Test
  void sourceMapsNameTheOriginalFile() throws IOException {
    write("out.js", "throw new Error();\n//# sourceMappingURL=out.map");
    write("out.map", "{\"version\": 3, \"sources\": [\"in.ts\"], \"mappings\": \"AAEE\"}");
    assertThat(run("--enable-source-maps", "out.js").err()).contains(directory + "/in.ts:3:3");
    assertThat(run("out.js").err()).doesNotContain("in.ts");
  }

  @Test
  void typeScriptIsRefusedClearly() throws IOException {
    write("main.ts", "console.log(1)");
    assertThat(run("main.ts").err()).contains("does not support running TypeScript");
  }

  @Test
  void codeFromStringsCanBeForbidden() {
    assertThat(badak("--disallow-code-generation-from-strings", "-e", "eval('1')").err())
        .contains("EvalError");
  }

  @ParameterizedTest
  @ValueSource(strings = {"off", "eager"})
  void theReplReadsAPipe(String mode) {
    String session =
        """
        1 + 1
        _ * 2
        {a: 1}
        function f() {
          return `x
        y` }
        const z = await Promise.resolve(f()); var v = 1
        z + path.sep + v
        throw new TypeError('t')
        _error.message
        [1,
        .break
        1 1
        .absent
        """;
    Run run = piping(session, "--jit=" + mode, "-i");
    assertThat(run.err()).isEmpty();
    assertThat(run.out())
        .endsWith(
            """
            > 2
            > 4
            > { a: 1 }
            > | | undefined
            > undefined
            > 'x\\ny/1'
            > Uncaught TypeError: t
            > 't'
            > | > 1 1
              ^

            Uncaught SyntaxError: Unexpected number
            > Invalid REPL keyword
            """
                + "> ");
  }
}
