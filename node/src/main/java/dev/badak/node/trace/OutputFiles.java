package dev.badak.node.trace;

import static java.util.Objects.requireNonNull;

import dev.badak.node.host.Exit;
import dev.badak.node.host.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Names the files that one thread's traces, profile and report go to. */
public record OutputFiles(Host host, int thread) {
  private static final String THREAD = "${tid}";

  /** Fails now, not after a long run, if the file cannot be written. */
  public Path file(String name) throws IOException {
    // In `badak --report app.js` the script has been taken for the flag's value.
    if (name.matches(".*\\.[cm]?[jt]s")) {
      throw new Exit(Exit.BAD_USAGE, "will not write over the script " + name);
    }
    Path path = resolve(name);
    Path existing = Files.exists(path) ? path : requireNonNull(path.getParent());
    if (Files.isDirectory(path) || !Files.isWritable(existing)) {
      throw new IOException(path.toString());
    }
    return path;
  }

  Path folder(String name) throws IOException {
    return sharedFolder(resolve(name).toString());
  }

  /** One that all threads use. */
  public Path sharedFolder(String name) throws IOException {
    return Files.createDirectories(host.resolve(name));
  }

  /** A worker's number goes before the extension, unless the name has a place for it. */
  private Path resolve(String name) {
    String own =
        thread == 0 || name.contains(THREAD)
            ? name
            : name.replaceFirst("(\\.\\w+)?$", "." + thread + "$1");
    return host.resolve(
        own.replace(THREAD, Integer.toString(thread))
            .replace("${pid}", Long.toString(ProcessHandle.current().pid())));
  }
}
