package dev.badak.test262;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

/** The runner, on small checkouts in which the right verdicts are known. */
class RunnerTest {
  private final Path root;

  RunnerTest(@TempDir Path root) throws IOException {
    this.root = root;
    Files.createDirectories(root.resolve("harness"));
    for (String name : List.of("assert.js", "sta.js", "doneprintHandle.js")) {
      Files.copy(Path.of("harness", name), root.resolve("harness").resolve(name));
    }
    Files.writeString(
        root.resolve("features.txt"),
        "someday # a proposal\nIntl.Soon\n## Standard language features\nlet\n");
    Files.writeString(root.resolve("known.txt"), "");
  }

  @Test
  void runsSloppyAndStrictUnlessFlagged() throws Exception {
    write("both.js", "", "undeclared = 1;");
    write("sloppy.js", "flags: [noStrict]", "undeclared = 1;");
    write("raw.js", "flags:\n  - raw", "if (typeof assert !== 'undefined') throw 1;");
    Outcome outcome = run();
    assertThat(outcome.status()).isOne();
    assertThat(outcome.text()).contains("(strict) ReferenceError", "2 of 3", "--filter both.js");
  }

  @Test
  void negativeTestNeedsItsPhaseAndType() throws Exception {
    String negative = "negative:\n  phase: %s\n  type: SyntaxError";
    write("right.js", negative.formatted("parse"), "let let;");
    write("late.js", negative.formatted("parse"), "throw new SyntaxError();");
    write("early.js", negative.formatted("runtime"), "let let;");
    write("type.js", negative.formatted("runtime"), "null.x;");
    write("none.js", negative.formatted("runtime"), "");
    assertThat(failures()).containsExactly("early.js", "late.js", "none.js", "type.js");
  }

  @Test
  void asyncTestMustReportSuccess() throws Exception {
    write("done.js", "flags: [async]", "Promise.resolve().then($DONE);");
    write("failed.js", "flags: [async]", "$DONE(); $DONE('no');");
    write("silent.js", "flags: [async]", "");
    assertThat(failures()).containsExactly("failed.js", "silent.js");
  }

  @Test
  void stopsTestsThatHang() throws Exception {
    write("loop.js", "", "for (;;) try { for (;;); } catch {}");
    write("wait.js", "", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);");
    assertThat(run("--timeout=1", "--brief").text())
        .contains("loop.js: timed out after 1 s", "0 of 2")
        .doesNotContain("would not stop");
  }

  @Test
  void knownFailuresCutBothWays() throws Exception {
    write("bad.js", "", "throw 1;");
    write("good.js", "", "");
    Files.writeString(
        root.resolve("known.txt"), "bad.js it throws\ngood.js [eager, off] it used to\n");
    assertThat(run().status()).isZero();
    Outcome outcome = run("--jit=off");
    assertThat(outcome.status()).isOne();
    assertThat(outcome.text()).contains("unexpected pass: good.js", "it used to", "--jit=off");
  }

  @Test
  void choosesByScopePathAndFeature() throws Exception {
    write("a/one.js", "features: [let]", "throw 1;");
    write("a/proposal.js", "features: [let,\n  someday]", "throw 1;");
    write("a/one_FIXTURE.js", "", "throw 1;");
    write("b/two.js", "description: |\n  features: [let]", "throw 1;");
    write("staging/three.js", "", "throw 1;");
    assertThat(failures()).containsExactly("a/one.js", "b/two.js");
    assertThat(failures("--feature", "let")).containsExactly("a/one.js");
    assertThat(failures("--filter", "b/")).containsExactly("b/two.js");
    assertThat(run("--failed-from", root.resolve("failed.txt").toString()).text())
        .contains("0 of 1");
    assertThat(run("--all").text()).contains("0 of 4", "out of scope: 2");
  }

  @Test
  void scoresTheLargePartsApart() throws Exception {
    write("language/core.js", "", "");
    write("built-ins/Date/instant.js", "features: [Temporal]", "throw 1;");
    write("intl402/Temporal/text.js", "features: [Temporal, Intl.Soon]", "");
    assertThat(run().text())
        .containsPattern("ECMA-262 core +1 +0 ")
        .containsPattern("ECMA-262 Temporal +0 +1 ")
        .containsPattern("ECMA-402 \\(Intl\\) +1 +0 ");
  }

  @Test
  void sampleDependsOnlyOnItsSeed() throws Exception {
    for (int i = 0; i < 60; i++) {
      write(i + ".js", "flags: [raw]", "throw 1;");
    }
    List<String> drawn = failures("--sample=0.5", "--seed=1");
    assertThat(drawn)
        .hasSizeBetween(15, 45)
        .isEqualTo(failures("--sample=0.5", "--seed=1"))
        .isNotEqualTo(failures("--sample=0.5", "--seed=2"));
  }

  @Test
  void reportsSurviveAnyMessage() throws Exception {
    write("odd.js", "", "throw '<\"\\0\\ud800';");
    Path json = root.resolve("out/results.json");
    Path xml = root.resolve("out/results.xml");
    run("--json", json.toString(), "--junit", xml.toString());
    Element suite =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(xml.toFile())
            .getDocumentElement();
    assertThat(suite.getAttribute("failures")).isEqualTo("1");
    write(
        "odd.js",
        "",
        "assert.sameValue((" + Files.readString(json) + ").tests[0].failure, '<\"\\0\\ud800');");
    assertThat(failures()).isEmpty();
  }

  @Test
  void explainsMistakes() throws Exception {
    write("good.js", "", "");
    for (String mistake :
        List.of("--jit=fast", "--threads=0", "--sample=2", "--what", "--filter", "--filter=none")) {
      Outcome outcome = run(mistake);
      assertThat(outcome.status()).as(mistake).isEqualTo(2);
      assertThat(outcome.text()).startsWith("test262: ").hasLineCount(1);
    }
  }

  private void write(String path, String metadata, String body) throws IOException {
    Path file = root.resolve("test").resolve(path);
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.writeString(file, "/*---\n" + metadata + "\n---*/\n" + body);
  }

  private Outcome run(String... options) throws InterruptedException {
    List<String> arguments =
        new ArrayList<>(List.of(root.toString(), "--known-failures=" + root.resolve("known.txt")));
    arguments.addAll(List.of(options));
    return Outcome.of(arguments);
  }

  private List<String> failures(String... options) throws IOException, InterruptedException {
    Path list = root.resolve("failed.txt");
    run(Stream.concat(Stream.of(options), Stream.of("--failed-to=" + list)).toArray(String[]::new));
    return Files.readAllLines(list);
  }
}
