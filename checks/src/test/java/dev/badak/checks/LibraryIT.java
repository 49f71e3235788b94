package dev.badak.checks;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.badak.embed.api.Context;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uses the engine's jars as another project does. */
final class LibraryIT {
  private static final Path EXAMPLE = Project.ROOT.resolve("examples/embedding");
  private static final List<String> OWN =
      List.of("grammar", "runtime", "interpreter", "stdlib", "compiler", "embed");

  /** All that the engine may need: no Netty, and no JLine. */
  private static final List<String> LIBRARIES = List.of("antlr4-runtime", "asm", "icu4j");

  @Test
  void theExampleRunsOnBothPathsWithNoOptions(@TempDir Path classes) throws Exception {
    String jars = jars().stream().map(Path::toString).collect(joining(File.pathSeparator));
    String all = classes + File.pathSeparator + jars;
    Path sources = EXAMPLE.resolve("src/main/java");
    StringWriter warnings = new StringWriter();
    PrintWriter writer = new PrintWriter(warnings);
    ToolProvider.findFirst("javac")
        .orElseThrow()
        .run(
            writer,
            writer,
            "-Xlint:all",
            "--class-path=" + classes,
            "--module-path=" + jars,
            "-d",
            classes.toString(),
            sources.resolve("module-info.java").toString(),
            sources.resolve("com/example/shop/Main.java").toString());
    assertThat(warnings.toString()).isEmpty();

    String expected = Files.readString(EXAMPLE.resolve("output.txt"));
    assertThat(java("-cp", all, "com.example.shop.Main")).isEqualTo(expected);
    assertThat(java("-p", all, "-m", "com.example.shop/com.example.shop.Main")).isEqualTo(expected);
  }

  @Test
  void nodesApiIsRefusedWithoutItsJar() throws Exception {
    List<URL> urls = new ArrayList<>();
    for (Path jar : jars()) {
      urls.add(jar.toUri().toURL());
    }
    try (URLClassLoader alone =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Object builder = alone.loadClass(Context.class.getName()).getMethod("builder").invoke(null);
      builder.getClass().getMethod("allowNodeApi").invoke(builder);
      assertThatThrownBy(() -> builder.getClass().getMethod("build").invoke(builder))
          .cause()
          .hasMessageContaining("dev.badak:node");
    }
  }

  @Test
  void onlyTheApiIsExported() throws IOException {
    assertThat(
            ModuleFinder.of(jars().toArray(Path[]::new)).findAll().stream()
                .filter(module -> module.descriptor().name().startsWith("dev.badak"))
                .peek(module -> assertThat(module.descriptor().isAutomatic()).isFalse())
                .flatMap(module -> module.descriptor().exports().stream())
                .filter(export -> !export.isQualified())
                .map(Exports::source))
        .containsExactlyInAnyOrder("dev.badak.embed.api", "dev.badak.embed.scripting");
  }

  @Test
  void sourcesAndJavadocAreThere() throws IOException {
    for (String module : OWN) {
      assertThat(Project.ROOT.resolve(module + "/target"))
          .isDirectoryContaining("glob:**-sources.jar");
    }
    assertThat(Project.ROOT.resolve("embed/target")).isDirectoryContaining("glob:**-javadoc.jar");
  }

  private static List<Path> jars() throws IOException {
    try (Stream<Path> files = Files.list(Project.ROOT.resolve("node/target/lib"))) {
      return files
          .filter(
              file ->
                  Stream.concat(OWN.stream(), LIBRARIES.stream())
                      .anyMatch(name -> file.toFile().getName().startsWith(name + "-")))
          .toList();
    }
  }

  /** Standard output and standard error together. */
  private static String java(String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
    command.addAll(List.of(arguments));
    return Project.outputOf(Project.process(command).start());
  }
}
