package dev.badak.node.hostile;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.badak.grammar.Parser;
import dev.badak.grammar.source.Source;
import dev.badak.grammar.source.SyntaxException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Feeds any bytes to one of the parsers, and throws if that misbehaves. {@code scripts/fuzz} has
 * Jazzer call it, by the two public methods.
 */
public final class FuzzTarget implements AutoCloseable {
  private static @Nullable FuzzTarget fuzzed;

  private final WatchedProgram program = new WatchedProgram(Duration.ofMillis(200), "parsers.js");
  private final String name;

  /** The name is that of a folder of seeds. */
  FuzzTarget(String name) {
    this.name = name;
  }

  public static void fuzzerInitialize(String[] arguments) {
    fuzzed = new FuzzTarget(arguments[0]);
  }

  public static void fuzzerTestOneInput(byte[] input) {
    requireNonNull(fuzzed).accepts(input);
  }

  /** Whether the input is valid. */
  boolean accepts(byte[] input) {
    String text = new String(input, UTF_8);
    if (name.equals("javascript")) {
      boolean isScript = parses(text, false);
      return parses(text, true) || isScript;
    }
    Object verdict = program.callWatched("check", name, text);
    if (verdict != null && verdict != UNDEFINED && !(verdict instanceof Boolean)) {
      throw new AssertionError(verdict);
    }
    return Boolean.TRUE.equals(verdict);
  }

  private static boolean parses(String text, boolean isModule) {
    Source source = new Source("fuzzed", text);
    try {
      Parser parser = new Parser(false);
      var _ = isModule ? parser.parseModule(source) : parser.parseScript(source);
      return true;
    } catch (SyntaxException invalid) {
      requireNonNull(invalid.excerpt());
      return false;
    }
  }

  @Override
  public void close() {
    program.close();
  }
}
