package dev.badak.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of the launcher and the packaged jars, from a path with spaces in it. */
final class LauncherIT {
  private static final String ECHO = "console.log(process.argv.slice(2).join('|'))";

  @Test
  void runsThroughLinksWithAnyCacheOrNone(@TempDir Path folder) throws Exception {
    Path home = install(folder.resolve("my tools/badak"));
    Files.createSymbolicLink(folder.resolve("first"), Path.of("my tools/badak/badak"));
    Files.createSymbolicLink(folder.resolve("second link"), folder.resolve("first"));
    Files.writeString(folder.resolve("echo.js"), ECHO);

    assertEchoes(folder, Map.of());
    if (OS.LINUX.isCurrentOs()) {
      assertPassesOnWhatItInherits(home);
      assertReadsAccentsInAnyLocale(home);
    }
    Path cache = onlyCache(home);
    FileTime made = Files.getLastModifiedTime(cache);

    // With AOTMode=on the JVM fails rather than run without the cache.
    assertEchoes(
        folder, Map.of("BADAK_JAVA_OPTS", "-XX:AOTMode=on -XX:AOTCache=" + relink(folder, cache)));
    assertEchoes(folder, Map.of("BADAK_JAVA_OPTS", "-XX:+UseSerialGC -Xshare:off"));
    assertEchoes(folder, Map.of("JAVA_HOME", folder.toString(), "PATH", pathWithThisJdk()));
    assertThat(Files.getLastModifiedTime(cache)).isEqualTo(made);
  }

  private static void assertEchoes(Path folder, Map<String, String> environment) throws Exception {
    ProcessBuilder builder =
        Project.process(
                List.of(folder.resolve("second link").toString(), "echo.js", "a b", "*", ""))
            .directory(folder.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().putAll(environment);
    assertThat(Project.outputOf(builder.start())).isEqualTo("a b|*|\n");
  }

  /** A variable that shells drop, one that the script uses, a descriptor, and a signal's effect. */
  private static void assertPassesOnWhatItInherits(Path home) throws Exception {
    String child =
        "fs.writeSync(9, JSON.stringify(process.env) + process.argv0); process.kill(process.pid)";
    String parent =
        """
        const options = { env: { 'a.b': 'c', root: 'd' }, argv0: 'e', stdio: Array(10).fill('pipe') };
        const result = child_process.spawnSync(process.execPath, ['-e', process.argv[1]], options);
        console.log(`${result.output[9]} ${result.signal}`);
        """;
    Process process =
        new ProcessBuilder(home.resolve("badak").toString(), "-e", parent, child).start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .isEqualTo("{\"a.b\":\"c\",\"root\":\"d\"}e SIGTERM\n");
  }

  /** The shell spells the name, since this JVM's own locale may have no way to. */
  private static void assertReadsAccentsInAnyLocale(Path home) throws Exception {
    String script =
        """
        name=$(printf 'caf\\303\\251 1')
        echo "console.log(escape([require('path').basename(__filename), process.argv[2], '$name']))" >"$name.js"
        for locale in C de_DE.ISO-8859-1; do LC_ALL=$locale ./badak "$name.js" "$name"; done
        """;
    Process process = new ProcessBuilder("sh", "-c", script).directory(home.toFile()).start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .isEqualTo("caf%E9%201.js%2Ccaf%E9%201%2Ccaf%E9%201\n".repeat(2));
  }

  private static Path install(Path home) throws IOException {
    for (String part : List.of("badak", "scripts", "node/target/badak.jar", "node/target/lib")) {
      try (Stream<Path> files = Files.walk(Project.ROOT.resolve(part))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Path copy = home.resolve(Project.ROOT.relativize(file));
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy, COPY_ATTRIBUTES);
        }
      }
    }
    return home;
  }

  private static Path onlyCache(Path home) throws IOException {
    try (Stream<Path> files = Files.list(home.resolve("node/target"))) {
      List<Path> caches = files.filter(file -> file.toString().endsWith(".aot")).toList();
      assertThat(caches).hasSize(1);
      return caches.getFirst();
    }
  }

  /** A name without spaces, which BADAK_JAVA_OPTS cannot hold. */
  private static Path relink(Path folder, Path cache) throws IOException {
    return Files.createSymbolicLink(folder.resolve("cache.aot"), cache).getFileName();
  }

  private static String pathWithThisJdk() {
    return System.getProperty("java.home") + "/bin:" + System.getenv("PATH");
  }
}
