package dev.badak.differential.execution;

import dev.badak.runtime.option.JitMode;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;

/** A way to run a program in Badak. */
public enum Mode {
  OFF(JitMode.OFF),

  /** Speculative code, compiled where the program asks for it. */
  FORCED(JitMode.AUTO),
  STRESS(JitMode.STRESS),
  EAGER(JitMode.EAGER),

  /** The default policy with tiny thresholds. It compiles in the background, so runs can differ. */
  BACKGROUND(JitMode.AUTO);

  private static final String NEVER = "100000000";

  private final JitMode jit;

  Mode(JitMode jit) {
    this.jit = jit;
  }

  Options options() {
    String threshold = this == BACKGROUND ? "4" : NEVER;
    return Options.DEFAULTS
        .with(Option.JIT, jit.name())
        .with(Option.ALLOW_NATIVES, "true")
        .with(Option.TIER_UP_THRESHOLD, threshold)
        .with(Option.OSR_THRESHOLD, threshold)
        .with(Option.DEOPT_TOLERANCE, "1");
  }
}
