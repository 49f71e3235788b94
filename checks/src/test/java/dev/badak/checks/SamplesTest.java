package dev.badak.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The samples of docs/embedding.md compile, and print what their comments say. */
final class SamplesTest {
  private static final Pattern SAMPLE = Pattern.compile("(?s)```java\n(.*?)```");
  private static final Pattern PRINTED = Pattern.compile("println.*; // (.*)");

  private static final String PROGRAM =
      """
      import module java.base;
      import dev.badak.embed.api.*;
      import dev.badak.embed.scripting.*;
      import javax.script.*;

      public class Samples {
        public static void run(PrintStream out) throws Exception {
          SAMPLES
        }
      }
      """;

  @Test
  void printWhatTheySay(@TempDir Path folder) throws Exception {
    String page = Files.readString(Project.ROOT.resolve("docs/embedding.md"));
    String blocks =
        String.join("", SAMPLE.matcher(page).results().map(m -> "{" + m.group(1) + "}").toList());
    List<String> expected = PRINTED.matcher(blocks).results().map(m -> m.group(1)).toList();
    Path source = folder.resolve("Samples.java");
    Files.writeString(source, PROGRAM.replace("SAMPLES", blocks.replace("System.out", "out")));

    ByteArrayOutputStream output = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, output, output, "-proc:none", source.toString());
    assertThat(status).as(output.toString(UTF_8)).isZero();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      loader
          .loadClass("Samples")
          .getMethod("run", PrintStream.class)
          .invoke(null, new PrintStream(output, true, UTF_8));
    }
    assertThat(output.toString(UTF_8).lines()).isNotEmpty().containsExactlyElementsOf(expected);
  }
}
