package dev.badak.tablegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SwitchProcessorTest {
  @Test
  void anExpandedSwitchChoosesAsTheOriginalDoes(@TempDir Path directory) throws Exception {
    String probe =
        """
        interface Kinds {
          static String of(Object value) {
            return switch (value) {
              case null -> "nothing";
              case String text when text.isEmpty() -> "empty";
              case CharSequence _ -> "text";
              case int[] _, Number _ -> "numbers";
              default -> "other";
            };
          }
        }
        public Object call() {
          return java.util.stream.Stream.of(null, "", "a", 1, new int[0], this).map(Kinds::of).toList();
        }
        """;
    assertThat(new Compilation(directory).run("object", probe))
        .isEqualTo("[nothing, empty, text, numbers, numbers, other]");
    Path kinds = directory.resolve("dev/badak/runtime/object/Probe$Kinds.class");
    assertThat(Files.readString(kinds, StandardCharsets.ISO_8859_1)).contains("typeSwitch$0");
  }
}
