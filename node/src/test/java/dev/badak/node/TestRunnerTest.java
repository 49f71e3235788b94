package dev.badak.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code node:test}, whose reports hold times and so cannot be compared whole. */
class TestRunnerTest {
  private static final String IMPORTS =
      "const { test, describe, it, before, after, beforeEach, afterEach } = require('node:test');";

  @TempDir Path directory;

  private Run run(String tests, String... flags) throws IOException {
    Files.writeString(directory.resolve("a.test.js"), IMPORTS + "\n" + tests);
    List<String> arguments = new ArrayList<>(List.of(flags));
    arguments.add("a.test.js");
    Run run = Run.in(directory, arguments.toArray(String[]::new));
    return new Run(run.status(), run.out().replaceAll(" \\([\\d.]+ms\\)", ""), run.err());
  }

  @Test
  void reportsResultsInTheOrderOfDeclaration() throws IOException {
    Run run =
        run(
            """
            describe('suite', { concurrency: true }, () => {
              let release;
              it('waits', () => new Promise((resolve) => (release = resolve)));
              it('releases', (t) => { t.diagnostic('note'); release(); });
            });
            test.skip('skipped', () => { throw 1; });
            test('unfinished', { todo: 'later' }, () => { throw 1; });
            """);
    assertThat(run.out())
        .startsWith(
            """
            ▶ suite
              ✔ waits
              ✔ releases
              ℹ note
            ✔ suite
            ﹣ skipped # SKIP
            ⚠ unfinished # later
            ℹ tests 4
            ℹ suites 1
            ℹ pass 2
            ℹ fail 0
            """);
    assertThat(run.status()).isZero();
  }

  @Test
  void hooksSurroundTheirTests() throws IOException {
    Run run =
        run(
            """
            const log = [];
            beforeEach((t) => log.push(`<${t.name}`));
            after(() => console.log(log.join(' ')));
            describe('suite', () => {
              before(async () => log.push(await 'before'));
              afterEach((t, done) => setImmediate(() => { log.push(`${t.name}>`); done(); }));
              after(() => log.push('after'));
              it('a', (t) => t.test('b'));
            });
            """);
    assertThat(run.out()).contains("before <a <b b> a> after\n");
  }

  @Test
  void eachKindOfFailureIsLaidAtItsTest() throws IOException {
    Run run =
        run(
            """
            test('timer', (t, done) => { setTimeout(() => { throw new Error('stray'); }); });
            test('slow', { timeout: 1 }, () => new Promise(() => {}));
            test('plan', { plan: 2 }, (t) => t.assert.ok(true));
            test('parent', (t) => t.test('child', () => Promise.reject('no')));
            test('aborted', { signal: AbortSignal.abort() });
            test('stuck', () => new Promise(() => {}));
            """,
            "--test-reporter=tap");
    assertThat(run.out())
        .containsSubsequence(
            "not ok 1 - timer",
            "error: 'stray'",
            "test timed out after 1ms",
            "plan expected 2 assertions but received 1",
            "    not ok 1 - child",
            "1 subtest failed",
            "testAborted",
            "not ok 6 - stuck",
            "1..6",
            "# fail 4\n# cancelled 3");
    assertThat(run.status()).isOne();
  }

  @Test
  void aFailedHookKeepsTestsFromRunning() throws IOException {
    Run run = run("before((t) => t.assert.ok(1 > 2)); test('a', () => console.log('ran'));");
    assertThat(run.out()).contains("✖ a", "  t.assert.ok(1 > 2)").doesNotContain("ran\n");
    assertThat(run.status()).isOne();
  }

  @Test
  void anErrorAfterItsTestFailsTheRun() throws IOException {
    Run run = run("test('early', () => { setTimeout(() => { throw new Error('late'); }); });");
    assertThat(run.out()).contains("✔ early", "Test \"early\" at a.test.js:2:1", "Error: late");
    assertThat(run.status()).isOne();
  }

  @Test
  void onlyAndPatternsLeaveTestsOut() throws IOException {
    String tests = "test('one'); describe('group', () => { it('two'); it%s('three'); });";
    String selected = "▶ group\n  ✔ three\n✔ group\nℹ tests 1\n";
    assertThat(run(tests.formatted(".only")).out()).startsWith(selected);
    assertThat(run(tests.formatted(""), "--test-name-pattern=group thr").out())
        .startsWith(selected);
    assertThat(run(tests.formatted(""), "--test-skip-pattern=/ONE|TWO/i").out())
        .startsWith(selected);
  }

  @Test
  void snapshotsAreWrittenAndThenCompared() throws IOException {
    String tests = "test('shape', (t) => t.assert.snapshot({ text: '`${%s}' }));";
    assertThat(run(tests.formatted("a")).status()).isOne();
    assertThat(run(tests.formatted("a"), "--test-update-snapshots").status()).isZero();
    assertThat(run(tests.formatted("a")).status()).isZero();
    assertThat(run(tests.formatted("b")).status()).isOne();
  }

  @Test
  void severalReportersWriteToTheirOwnDestinations() throws IOException {
    Files.writeString(
        directory.resolve("names.js"),
        """
        module.exports = async function* (events) {
          for await (const { type, data } of events) if (type === 'test:pass') yield data.name;
        };
        """);
    Run run =
        run(
            "test('a<b'); test.skip('c');",
            "--test-reporter=dot",
            "--test-reporter-destination=stdout",
            "--test-reporter=./names.js",
            "--test-reporter-destination=stderr",
            "--test-reporter=junit",
            "--test-reporter-destination=report.xml");
    assertThat(run).isEqualTo(new Run(0, "..\n", "a<bc"));
    assertThat(Files.readString(directory.resolve("report.xml")))
        .containsSubsequence("<testcase name=\"a&lt;b\"", "<skipped ", "</testsuites>");
  }

  @Test
  void theTestFlagRunsFiles() throws IOException {
    Files.writeString(directory.resolve("b.test.mjs"), "throw new Error('broken');");
    Run run = run("test('fine');", "--test", "--test-isolation=none", "b.*.mjs");
    assertThat(run.out()).containsSubsequence("✔ fine", "✖ b.test.mjs", "Error: broken");
    assertThat(run.status()).isOne();
  }
}
