package dev.badak.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A test and not a plugin, because plugins run on Maven's own JDK, which may predate Java 25. */
final class FormatTest {
  @Test
  void everyJavaFileIsFormatted() throws IOException {
    List<Path> files = Project.files("**.java");
    assertThat(files).isNotEmpty();
    assertThat(unformatted(files)).as("files for scripts/format to rewrite").isEmpty();
  }

  @Test
  void anUnformattedFileIsNamed(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("A.java"), "class   A {}\n");
    assertThat(unformatted(List.of(file))).containsExactly(file.toString());
  }

  private static List<String> unformatted(List<Path> files) {
    String[] arguments =
        Stream.concat(Stream.of("--dry-run"), files.stream().map(Path::toString))
            .toArray(String[]::new);
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output);
    ToolProvider.findFirst("google-java-format").orElseThrow().run(writer, writer, arguments);
    return output.toString().lines().toList();
  }
}
