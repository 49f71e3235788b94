package dev.badak.benchmarks.compare;

import static dev.badak.benchmarks.command.Contender.BADAK;
import static dev.badak.benchmarks.command.Contender.BADAK_OFF;
import static dev.badak.benchmarks.command.Contender.GRAALJS_OFF;
import static dev.badak.benchmarks.command.Contender.NASHORN;
import static dev.badak.benchmarks.command.Contender.NODE;
import static dev.badak.benchmarks.command.Contender.RHINO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.install.Installer;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

final class ScoreboardTest {
  private final Installer installer = Installer.forThisCheckout();

  private static Outcome figures(double... values) {
    return new Outcome.Figures(Arrays.stream(values).boxed().toList());
  }

  private static List<String> table(Suite suite, List<Contender> contenders, List<Row> rows) {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    Scoreboard board =
        new Scoreboard(new PrintStream(text, true, UTF_8), suite.columns(contenders));
    board.printHeader();
    rows.forEach(row -> board.add("program", row));
    board.printSummary();
    return text.toString(UTF_8).lines().map(line -> line.strip().replaceAll(" {2,}", "|")).toList();
  }

  @Test
  void ratiosUseTheBestJvmPeerAndMeansSkipFailures() {
    Outcome crash = new Outcome.Failure("crashed");
    List<Row> rows =
        List.of(
            new Row(
                Map.of(
                    BADAK,
                    figures(800),
                    NODE,
                    figures(1600),
                    NASHORN,
                    figures(100),
                    RHINO,
                    figures(50))),
            new Row(
                Map.of(
                    BADAK,
                    figures(400),
                    NODE,
                    figures(3200),
                    NASHORN,
                    crash,
                    RHINO,
                    figures(200))));
    assertThat(table(new Octane(installer), List.of(BADAK, NODE, NASHORN, RHINO), rows))
        .containsExactly(
            "badak|node|nashorn|rhino|/best JVM|/node",
            "program|800|1,600|100|50|8.00|0.50",
            "program|400|3,200|-|200|2.00|0.13",
            "nashorn: crashed",
            "geometric mean|566|2,263|100|100|4.00|0.25",
            "lowest|400|1,600|100|50|2.00|0.13",
            "highest|800|3,200|100|200|8.00|0.50",
            "programs in it|2 of 2|2 of 2|1 of 2|2 of 2|2 of 2|2 of 2");
  }

  @Test
  void theInterpretersAreComparedWithEachOther() {
    Row row = new Row(Map.of(BADAK_OFF, figures(900), GRAALJS_OFF, figures(300)));
    assertThat(table(new Octane(installer), List.of(BADAK_OFF, GRAALJS_OFF), List.of(row)))
        .startsWith("badak-off|graaljs-off|off/graaljs-off", "program|900|300|3.00");
  }

  @Test
  void timesAreComparedAtTheBestIterationAndAtTheFirst() {
    Row row = new Row(Map.of(BADAK, figures(90, 8, 12), NODE, figures(30, 20, 10)));
    assertThat(table(new Modern(installer, 3), List.of(BADAK, NODE), List.of(row)))
        .startsWith(
            "badak best|node best|best/node|badak first|node first|first/node",
            "program|8.0|10.0|0.80|90.0|30.0|3.00");
  }
}
