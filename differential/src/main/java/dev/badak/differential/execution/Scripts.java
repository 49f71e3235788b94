package dev.badak.differential.execution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The JavaScript that this package holds. */
final class Scripts {
  static final String PRELUDE = read("prelude.js");
  static final String ORACLE = read("oracle.js");

  private Scripts() {}

  private static String read(String name) {
    try (InputStream in = requireNonNull(Scripts.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
