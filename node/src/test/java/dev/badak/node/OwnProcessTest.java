package dev.badak.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Signals, descriptors and terminals, which a program has only in a process of its own. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class OwnProcessTest {
  @TempDir Path directory;

  @BeforeEach
  void copyLauncher() throws IOException {
    Files.copy(Launcher.SCRIPT, directory.resolve("badak"), StandardCopyOption.COPY_ATTRIBUTES);
  }

  /** Runs a shell command, with the code in main.js. */
  private Run shell(String command, String code) throws IOException, InterruptedException {
    Files.writeString(directory.resolve("main.js"), code);
    Path errors = directory.resolve("errors");
    Process process =
        new ProcessBuilder("sh", "-c", command)
            .directory(directory.toFile())
            .redirectError(errors.toFile())
            .start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, Files.readString(errors));
  }

  @Test
  void aForkedChildTalksHearsSignalsAndDiesOfThem() throws IOException, InterruptedException {
    shell(
            "./badak main.js",
            """
            if (process.send) {
              process.once('SIGTERM', (...signal) => process.send(signal));
              process.on('message', (map) => process.send(map.set('name', process.argv0)));
            } else {
              const options = { serialization: 'advanced', argv0: 'child' };
              const child = require('child_process').fork(__filename, options);
              child.send(new Map([['big', 1n]]));
              child.on('message', (message) => child.kill() && console.log(message));
              child.on('close', console.log);
            }
            """)
        .printed("Map(2) { 'big' => 1n, 'name' => 'child' }\n[ 'SIGTERM', 15 ]\nnull SIGTERM\n");
  }

  @Test
  void childrenStartWhileADescriptorLiesPastTheLimit() throws IOException, InterruptedException {
    shell(
            "bash -c 'exec 200</dev/null; ulimit -n 128; ./badak main.js'",
            "require('child_process').spawn('echo', ['started'], { stdio: 'inherit' })")
        .printed("started\n");
  }

  @Test
  void theTestRunnerGivesEachFileAProcess() throws IOException, InterruptedException {
    Files.writeString(directory.resolve("crash.test.js"), "process.exit(3);");
    Files.writeString(directory.resolve("suite_test.js"), "require('./main.js');");
    Run run =
        shell(
            "./badak --test --test-reporter=tap",
            """
            const test = require('node:test');
            test('prints', () => console.log('printed'));
            test('differs', (t) => t.assert.strictEqual(1n, 2));
            """);
    assertThat(run.out())
        .containsSubsequence("not ok 1 - crash.test.js", "exitCode: 3", "# printed")
        .containsSubsequence("ok 2 - prints", "not ok 3 - differs", "actual: 1n", "1..3");
    assertThat(run.status()).isOne();
  }

  @Test
  void allOutputReachesASlowReaderBeforeExit() throws IOException, InterruptedException {
    shell(
            "head -c 3000000 /dev/zero | ./badak main.js | (sleep 1; wc -c)",
            "process.stdin.on('end', () => process.exit()).pipe(process.stdout)")
        .printed("3000000\n");
  }

  @Test
  void aBurstOfOutputKeepsItsPlace() throws IOException, InterruptedException {
    shell(
            "./badak main.js 2>&1 | uniq -c | tr -s ' '",
            """
            const fs = require('fs');
            const burst = () => { for (let i = 0; i < 20000; i++) console.log('burst'); };
            const interruptions = [
              () => console.error('error'),
              () => fs.writeSync(1, 'descriptor\\n'),
              () => require('child_process').execSync('echo child', { stdio: 'inherit' }),
              () => process.exit(),
            ];
            for (const interrupt of interruptions) interrupt(burst());
            """)
        .printed(
            String.join(" 20000 burst\n", "", " 1 error\n", " 1 descriptor\n", " 1 child\n", ""));
  }

  @Test
  void aBurstOfOutputIsSentWhileTheProgramIsBusy() throws IOException, InterruptedException {
    shell(
            "./badak main.js | (grep -q last && touch seen && echo seen)",
            """
            for (let i = 0; i < 20000; i++) console.log('burst');
            console.log('last');
            while (!require('fs').existsSync('seen'));
            """)
        .printed("seen\n");
  }

  @Test
  void aClosedPipeEndsQuietlyUnlessSomethingListens() throws IOException, InterruptedException {
    shell(
            "yes | ./badak main.js | head -n 1",
            "process.on('exit', () => require('fs').writeFileSync('ended', ''));"
                + "process.stdin.pipe(process.stdout)")
        .printed("y\n");
    assertThat(directory.resolve("ended")).exists();
    String listening =
        """
        process.stdout.once('error', (error) => { console.error(error.code); process.exit(); });
        setInterval(() => process.stdout.write('y\\n'));
        """;
    assertThat(shell("./badak main.js | head -n 1", listening).err()).isEqualTo("EPIPE\n");
  }

  @Test
  void aTerminalIsRawOnlyWhileTheProgramRuns() throws IOException, InterruptedException {
    assumeTrue(Files.isExecutable(Path.of("/usr/bin/script")), "script makes the terminal");
    String code =
        """
        const { execSync } = require('child_process');
        const stty = (words) => execSync(`stty ${words}`, { stdio: [0] }).toString();
        console.log(process.stdin.isTTY, process.stdout.columns, process.stdout.rows);
        process.stdin.setRawMode(true).resume();
        console.log(stty('-a').includes('-icanon'));
        process.stdout.on('resize', () => {
          console.log(process.stdout.getWindowSize());
          if (process.argv[2]) process.kill(process.pid);
          else process.exit();
        });
        stty('cols 50');
        """;
    for (String ending : new String[] {"", "killed"}) {
      String session = "stty cols 40 rows 9; ./badak main.js " + ending + "; stty -a";
      assertThat(
              shell("NO_COLOR=1 script -qc '" + session + "' /dev/null", code)
                  .out()
                  .replace("\r", ""))
          .contains("true 40 9\ntrue\n[ 50, 9 ]\n", " icanon");
    }
  }
}
