package dev.badak.benchmarks.workload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.badak.grammar.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The text of a workload.
 *
 * @param directory where its relative paths and its {@code require} start
 */
public record Script(Source source, Path directory) {
  /** The workload that is measured unless the user names another. */
  public static final String DEFAULT = "particles";

  /** A value of the {@code script} parameter: the default's name, or a path. */
  public static Script named(String name) throws IOException {
    if (name.equals(DEFAULT)) {
      return bundled(name);
    }
    Path file = Path.of(name).toAbsolutePath();
    return new Script(
        new Source(file.toString(), Files.readString(file)), requireNonNull(file.getParent()));
  }

  public static Script bundled(String name) {
    try (InputStream text = requireNonNull(Script.class.getResourceAsStream(name + ".js"))) {
      return new Script(
          new Source(name + ".js", new String(text.readAllBytes(), UTF_8)),
          Path.of("").toAbsolutePath());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
