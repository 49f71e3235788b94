package dev.badak.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.badak.embed.Engine;
import dev.badak.grammar.source.Source;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import java.io.IOException;
import java.io.InputStream;

/** {@code tier-up.js}, loaded into an engine of its own. */
final class Workload implements AutoCloseable {
  static final String INTERPRETED = "interpreted";
  static final String COMPILED = "compiled";

  private static final String SCRIPT = "tier-up.js";

  /** Far more runs than tier-up takes, even on a busy machine. */
  private static final int PATIENCE = 100;

  private final Engine engine;

  /** Takes a value of {@code --jit}. */
  Workload(String jit) throws IOException {
    engine = new Engine(Options.DEFAULTS.with(Option.JIT, jit).with(Option.ALLOW_NATIVES, "true"));
    try (InputStream script = requireNonNull(Workload.class.getResourceAsStream(SCRIPT))) {
      evaluate(new String(script.readAllBytes(), UTF_8));
    }
  }

  /** Does the same work each time, and returns a checksum of it. */
  Object run() {
    return evaluate("simulate()");
  }

  void runUntilCompiled() {
    for (int i = 0; i < PATIENCE && !tier().equals(COMPILED); i++) {
      run();
    }
    requireTier(COMPILED);
  }

  void requireTier(String expected) {
    String tier = tier();
    if (!tier.equals(expected)) {
      throw new IllegalStateException("The workload should be " + expected + " but is " + tier);
    }
  }

  private String tier() {
    return Conversions.toText(evaluate("%GetTier(step)"));
  }

  private Object evaluate(String code) {
    return engine.evaluateScript(engine.realm(), new Source(SCRIPT, code));
  }

  @Override
  public void close() {
    engine.close();
  }
}
