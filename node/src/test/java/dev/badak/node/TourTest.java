package dev.badak.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each command in docs/tour.md, and compares what it prints with what the page shows. */
class TourTest {
  private static final Path ROOT = Path.of("..");
  private static final Path PAGE = ROOT.resolve("docs/tour.md");

  static Stream<String> sessions() throws IOException {
    return Pattern.compile("```console\n\\$ tour (.*?)```", Pattern.DOTALL)
        .matcher(Files.readString(PAGE))
        .results()
        .map(match -> match.group(1));
  }

  @ParameterizedTest
  @MethodSource("sessions")
  void theOutputIsAsShown(String session) {
    List<String> lines = steady(session).lines().toList();
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    String command = "--allow-natives-syntax --script " + lines.getFirst();
    assertThat(Run.execute(ROOT, printed, printed, command.split(" ", -1))).isZero();
    String expected =
        lines.stream()
            .skip(1)
            .map(line -> line.equals("…") ? "(?s:.*\n)" : Pattern.quote(line + "\n"))
            .collect(Collectors.joining());
    assertThat(steady(printed.toString(UTF_8))).matches(expected);
  }

  @Test
  void theProgramIsAsShown() throws IOException {
    String program = Files.readString(ROOT.resolve("examples/tour.js"));
    assertThat(PAGE)
        .content(UTF_8)
        .contains("```js\n" + program.substring(program.indexOf('\n') + 1) + "```");
  }

  private static String steady(String text) {
    return text.replaceAll("[\\d.]+ ms", "some ms").replaceAll("#\\d+", "#n");
  }
}
