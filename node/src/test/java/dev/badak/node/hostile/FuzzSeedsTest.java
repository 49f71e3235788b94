package dev.badak.node.hostile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each fuzz target on its seeds, which are valid unless named {@code bad-…}. */
class FuzzSeedsTest {
  @ParameterizedTest
  @ValueSource(strings = {"javascript", "regex", "json", "date", "url"})
  void takesEachSeedAndEachOfItsBeginnings(String name) throws IOException {
    try (FuzzTarget target = new FuzzTarget(name);
        Stream<Path> files = Files.list(Path.of("src/test/resources/hostile/seeds", name))) {
      List<Path> seeds = files.sorted().toList();
      assertThat(seeds).isNotEmpty();
      for (Path seed : seeds) {
        byte[] input = Files.readAllBytes(seed);
        for (int length = 0; length < input.length; length++) {
          target.accepts(Arrays.copyOf(input, length));
        }
        assertThat(target.accepts(input))
            .as("%s is valid", seed)
            .isNotEqualTo(seed.getFileName().toString().startsWith("bad-"));
      }
    }
  }
}
