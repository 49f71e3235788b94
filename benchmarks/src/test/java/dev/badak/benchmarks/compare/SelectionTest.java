package dev.badak.benchmarks.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.install.Installer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class SelectionTest {
  private static Selection parse(Map<String, String> environment, String... arguments)
      throws IOException {
    return Selection.parse(List.of(arguments), environment, Installer.forThisCheckout());
  }

  @Test
  void byDefaultAllOfOctaneRunsOnEveryEngine() throws IOException {
    Selection selection = parse(Map.of());
    assertThat(selection.contenders()).containsExactly(Contender.values());
    assertThat(selection.programs()).hasSize(15);
    assertThat(selection.limit()).hasSeconds(75);
  }

  @Test
  void optionsNarrowIt() throws IOException {
    Selection selection = parse(Map.of(), "--engines=rhino,badak-off", "code-load", "--limit=9");
    assertThat(selection.contenders()).containsExactly(Contender.RHINO, Contender.BADAK_OFF);
    assertThat(selection.programs()).containsExactly("code-load");
    assertThat(selection.limit()).hasSeconds(9);
  }

  @Test
  void theOptionOutranksTheEnvironmentInNamingTheCheckout() {
    Map<String, String> environment = Map.of("AWFY_HOME", "inherited");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse(environment, "--suite=awfy"))
        .withMessageContaining("inherited is not a checkout");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse(environment, "--suite=awfy", "--awfy=given"))
        .withMessageContaining("given is not a checkout");
  }

  @ParameterizedTest
  @CsvSource({
    "--engines=v8, unknown engine",
    "--engines=, unknown engine",
    "--suite=kraken, unknown suite",
    "--suite=awfy, --awfy=FOLDER or AWFY_HOME",
    "--limit=0, number of seconds",
    "--iterations=many, number of iterations",
    "--fast, unknown option",
    "sunspider, unknown program"
  })
  void aBadArgumentIsExplained(String argument, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse(Map.of(), argument))
        .withMessageContaining(message);
  }
}
