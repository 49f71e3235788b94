package dev.badak.checks;

import static dev.badak.checks.Project.outputOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Unpacks the zip in a path with a space, and runs it with its cache in every state. Making a cache
 * takes seconds, so only one is real; for the other states the JVM that would make it is a script.
 */
final class ZipIT {
  private static final String JAVA_HOME = System.getProperty("java.home");

  /** Stands in for a JVM: it counts the caches that it is asked for, and says which it is given. */
  private static final String MOCK_JAVA =
      """
      #!/bin/sh
      for option; do
        case $option in
          -XX:AOTCacheOutput=*) echo cache >"${option#*=}"; echo >>"$HOME/made"; exit ;;
          -XX:AOTCache=*) cat "${option#*=}" ;;
        esac
      done
      """;

  @TempDir Path folder;
  private Path home;

  @BeforeEach
  void unpack() throws IOException {
    home = folder.resolve("my tools/badak");
    Path file = only(Project.ROOT.resolve("node/target"), ".zip");
    try (FileSystem zip =
        FileSystems.newFileSystem(file, Map.of("enablePosixFileAttributes", true))) {
      Path top = only(zip.getPath("/"), "");
      try (Stream<Path> entries = Files.walk(top)) {
        for (Path entry : entries.filter(Files::isRegularFile).toList()) {
          Path copy = home.resolve(top.relativize(entry).toString());
          Files.createDirectories(copy.getParent());
          Files.copy(entry, copy);
          Files.setPosixFilePermissions(copy, Files.getPosixFilePermissions(entry));
        }
      }
    }
    Files.createSymbolicLink(folder.resolve("link"), Path.of("my tools/badak/bin/badak"));
    Files.writeString(folder.resolve("a b.js"), "console.log(6 * 7)");
  }

  @Test
  void twoFirstRunsLeaveOneCacheThatWorks() throws Exception {
    assertThat(home.resolve("bin/badak.cmd")).content().contains("\r\n");
    Files.writeString(home.resolve("scripts/training.js"), "");
    Process direct = start(home.resolve("bin/badak"), JAVA_HOME, "");
    Process linked = start(folder.resolve("link"), JAVA_HOME, "");
    assertThat(List.of(outputOf(direct), outputOf(linked))).containsOnly("42\n");
    Path cache = only(home.resolve("cache"), "");
    assertThat(Files.size(cache)).isGreaterThan(1 << 20);
    // With AOTMode=on the JVM fails rather than run without the cache.
    Files.createSymbolicLink(folder.resolve("cache.aot"), cache);
    String insisting = "-XX:AOTMode=on -XX:AOTCache=cache.aot";
    assertThat(outputOf(start(folder.resolve("link"), JAVA_HOME, insisting))).isEqualTo("42\n");

    // Damage that the launcher cannot see is left to the JVM.
    FileTime made = Files.getLastModifiedTime(cache);
    byte[] start = Arrays.copyOf(Files.readAllBytes(cache), 1 << 20);
    for (byte[] damaged : List.of(start, "damaged".getBytes(UTF_8))) {
      Files.delete(cache);
      Files.setLastModifiedTime(Files.write(cache, damaged), made);
      assertThat(outputOf(start(folder.resolve("link"), JAVA_HOME, ""))).isEqualTo("42\n");
    }
  }

  @Test
  void aCacheIsMadeAgainOnlyWhenItIsMissingStaleOrDamaged() throws Exception {
    assertRunsWithACache(1);
    assertRunsWithACache(1);
    Path cache = only(home.resolve("cache"), "");
    Files.delete(cache);
    assertRunsWithACache(2);
    Files.writeString(cache, "damaged", StandardOpenOption.APPEND);
    assertRunsWithACache(3);
    Files.setLastModifiedTime(home.resolve("badak.jar"), FileTime.fromMillis(4_000_000_000_000L));
    assertRunsWithACache(4);
    // As when an older version is unpacked over a newer one.
    Files.setLastModifiedTime(home.resolve("badak.jar"), FileTime.fromMillis(0));
    assertRunsWithACache(5);
  }

  @Test
  void watchedRunsShareASecondCache() throws Exception {
    assertRunsWithACache(1, "--reporter");
    assertRunsWithACache(2, "--report=a.html");
    assertRunsWithACache(2, "--cpu-prof");
    assertRunsWithACache(2);
  }

  @Test
  void aFolderThatCannotBeWrittenUsesTheUsersCache() throws Exception {
    // Permissions would not stop root.
    Files.writeString(home.resolve("cache"), "in the way");
    assertRunsWithACache(1);
    assertRunsWithACache(1);
    assertThat(folder.resolve(".cache/badak")).isDirectoryRecursivelyContaining("glob:**.aot");

    Files.move(folder.resolve(".cache"), folder.resolve("elsewhere"));
    Files.writeString(folder.resolve(".cache"), "in the way");
    assertThat(outputOf(start(folder.resolve("link"), JAVA_HOME, ""))).isEqualTo("42\n");
  }

  private void assertRunsWithACache(int madeSoFar, String... flags) throws Exception {
    Path java = Files.createDirectories(folder.resolve("jre/bin")).resolve("java");
    if (!Files.exists(java)) {
      assertThat(Files.writeString(java, MOCK_JAVA).toFile().setExecutable(true)).isTrue();
      Files.writeString(folder.resolve("jre/release"), "JAVA_VERSION=\"25\"\n");
    }
    assertThat(outputOf(start(folder.resolve("link"), folder + "/jre", "", flags)))
        .isEqualTo("cache\n");
    assertThat(Files.readAllLines(folder.resolve("made"))).hasSize(madeSoFar);
  }

  private Process start(Path launcher, String jdk, String options, String... flags)
      throws IOException {
    List<String> command = new ArrayList<>(List.of(launcher.toString(), "a b.js"));
    command.addAll(1, List.of(flags));
    ProcessBuilder builder = Project.process(command).directory(folder.toFile());
    builder.environment().remove("XDG_CACHE_HOME");
    builder
        .environment()
        .putAll(Map.of("HOME", folder.toString(), "JAVA_HOME", jdk, "BADAK_JAVA_OPTS", options));
    return builder.start();
  }

  private static Path only(Path parent, String ending) throws IOException {
    try (Stream<Path> files = Files.list(parent)) {
      List<Path> found = files.filter(file -> file.toString().endsWith(ending)).toList();
      assertThat(found).hasSize(1);
      return found.getFirst();
    }
  }
}
