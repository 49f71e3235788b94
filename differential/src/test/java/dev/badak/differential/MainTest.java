package dev.badak.differential;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
  /** The exit status, and then all that was printed. */
  private static String run(String... arguments) throws Exception {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(text, true, UTF_8);
    return Main.run(List.of(arguments), out, out) + " " + text.toString(UTF_8);
  }

  @Test
  void generatedProgramsAgreeAndMostReachCompiledCode() throws Exception {
    assertThat(run("--count", "250"))
        .matches("0 250 programs, 0 mismatches, \\d skipped; (9\\d|100)\\.\\d% compiled.*\n");
  }

  @Test
  void aSeedAlwaysGivesTheSameProgram() throws Exception {
    assertThat(run("--print", "--seed", "7"))
        .contains("function f(")
        .isEqualTo(run("--print", "--seed", "7"))
        .isNotEqualTo(run("--print", "--seed", "8"));
  }

  @Test
  void aProgramThatTellsTheTiersApartIsAMismatch(@TempDir Path directory) throws Exception {
    Path file =
        Files.writeString(
            directory.resolve("tier.js"),
            "function f() { return %CurrentTier(); } note(f()); optimize(f); note(f());");
    assertThat(run("--replay", file.toString()))
        .isEqualTo(
            """
            1 forced: line 2 of the output is
              "compiled"
            but with the JIT off it is
              "interpreted"
            """);
  }

  @Test
  void endlessRecursionProvesNothing(@TempDir Path directory) throws Exception {
    Path file = Files.writeString(directory.resolve("deep.js"), "attempt(function f() { f(); });");
    assertThat(run("--replay", file.toString())).isEqualTo("0 reached a limit\n");
  }

  @Test
  void aFloodOfEvalsProvesNothing(@TempDir Path directory) throws Exception {
    Path file =
        Files.writeString(
            directory.resolve("evals.js"), "for (let i = 0; i < 2e4; i++) eval('i');");
    assertThat(run("--replay", file.toString())).isEqualTo("0 reached a limit\n");
  }

  @Test
  void aBadOptionIsExplained() throws Exception {
    assertThat(run("--count", "many"))
        .isEqualTo("2 differential: --count needs a positive number, not 'many'\n");
    assertThat(run("--fast")).isEqualTo("2 differential: unknown option --fast\n");
  }
}
