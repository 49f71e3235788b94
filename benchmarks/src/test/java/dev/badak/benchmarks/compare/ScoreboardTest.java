package dev.badak.benchmarks.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.benchmarks.compare.Outcome.Failure;
import dev.badak.benchmarks.compare.Outcome.Score;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ScoreboardTest {
  @Test
  void ratiosUseTheBestJvmPeerAndMeansSkipFailures() {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    Scoreboard board =
        new Scoreboard(
            new PrintStream(text, true, UTF_8),
            List.of(Contender.BADAK, Contender.NODE, Contender.NASHORN, Contender.RHINO));
    board.printHeader();
    board.beginRow(OctaneProgram.CRYPTO);
    board.add(Contender.BADAK, new Score(800));
    board.add(Contender.NODE, new Score(1600));
    board.add(Contender.NASHORN, new Score(100));
    board.add(Contender.RHINO, new Score(50));
    board.beginRow(OctaneProgram.CODE_LOAD);
    board.add(Contender.BADAK, new Score(400));
    board.add(Contender.NODE, new Score(3200));
    board.add(Contender.NASHORN, new Failure("crashed"));
    board.add(Contender.RHINO, new Score(200));
    board.printMeans();

    assertThat(text.toString(UTF_8).lines().map(line -> line.strip().replaceAll(" {2,}", "|")))
        .containsExactly(
            "badak|node|nashorn|rhino|/best JVM|/node",
            "crypto|800|1,600|100|50|8.00|0.50",
            "code-load|400|3,200|-|200|2.00|0.13",
            "nashorn: crashed",
            "geometric mean|566|2,263|100|100|4.00|0.25",
            "programs in it|2 of 2|2 of 2|1 of 2|2 of 2|2 of 2|2 of 2");
  }
}
