package dev.badak.node;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A real browser, without a window or a network. */
final class Chromium {
  private Chromium() {}

  /** The page's document, after its scripts have run. */
  static String render(Path page) throws IOException, InterruptedException {
    Path document = page.resolveSibling("rendered.html");
    Path log = page.resolveSibling("chromium.log");
    List<String> command =
        new ArrayList<>(
            List.of(
                executable(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--enable-logging=stderr",
                "--user-data-dir=" + page.resolveSibling("profile"),
                "--dump-dom",
                page.toUri().toString()));
    if (new UnixSystem().getUid() == 0) {
      // It refuses to run its sandbox as root.
      command.add(1, "--no-sandbox");
    }
    Process browser =
        new ProcessBuilder(command)
            .redirectOutput(document.toFile())
            .redirectError(log.toFile())
            .start();
    try {
      assertThat(browser.waitFor(2, TimeUnit.MINUTES)).as("Chromium ended").isTrue();
    } finally {
      browser.destroyForcibly();
    }
    assertThat(browser.exitValue()).as(Files.readString(log)).isZero();
    assertThat(Files.readAllLines(log))
        .as("the page's console")
        .noneMatch(line -> line.contains(":CONSOLE"));
    return Files.readString(document);
  }

  private static String executable() {
    String chosen = System.getenv("CHROMIUM");
    if (chosen != null) {
      return chosen;
    }
    for (String folder : System.getenv("PATH").split(File.pathSeparator, -1)) {
      for (String name : List.of("chromium", "chromium-browser", "google-chrome")) {
        if (Files.isExecutable(Path.of(folder, name))) {
          return Path.of(folder, name).toString();
        }
      }
    }
    throw new AssertionError(
        "The report is tested in Chromium, and there is none on the PATH. Install it (apt-get"
            + " install chromium), or set CHROMIUM to its path.");
  }
}
