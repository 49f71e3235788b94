package dev.badak.node;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** Stands in for {@code ./badak}, whose jar is not built until the tests have passed. */
final class Launcher {
  static final Path SCRIPT = write();

  private Launcher() {}

  private static Path write() {
    try {
      Path script =
          Files.createTempFile(
              "badak",
              "",
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      script.toFile().deleteOnExit();
      return Files.writeString(
          script,
          """
          #!/bin/sh
          LC_ALL=C.UTF-8 exec '%s/bin/java' -Xrs -XX:+DisableAttachMechanism -XX:TieredStopAtLevel=1 \\
            --enable-native-access=ALL-UNNAMED '-Dbadak.launcher=%s' -cp '%s' %s "$@"
          """
              .formatted(
                  System.getProperty("java.home"),
                  script,
                  System.getProperty("java.class.path"),
                  Main.class.getName()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
