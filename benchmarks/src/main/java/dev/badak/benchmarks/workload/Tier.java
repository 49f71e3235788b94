package dev.badak.benchmarks.workload;

import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import java.util.Locale;

/** Where code runs. In lower case, these are the answers of {@code %GetTier}. */
public enum Tier {
  INTERPRETED,
  COMPILED;

  /** The options under which hot code ends up in this tier. */
  public Options options() {
    return Options.DEFAULTS.with(Option.JIT, this == INTERPRETED ? "off" : "auto");
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
