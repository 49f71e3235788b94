package dev.badak.benchmarks.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ForkOptionsTest {
  private static List<String> tuning(String script) throws IOException {
    return Files.readAllLines(Path.of(script)).stream()
        .filter(line -> line.matches("(if .* then )?(collector|pages|options|commands)=.*"))
        .toList();
  }

  @Test
  void forksAreTunedAsTheLauncherIs() throws IOException {
    assertThat(tuning("profile")).isNotEmpty().isEqualTo(tuning("../badak"));
  }
}
