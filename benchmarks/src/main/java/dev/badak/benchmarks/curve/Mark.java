package dev.badak.benchmarks.curve;

/**
 * A change of tier.
 *
 * @param time milliseconds since the first run began
 */
public record Mark(double time, Kind kind, String function) {
  /** What happened, and how the plot says it. */
  public enum Kind {
    FUNCTION("function compiled"),
    LOOP("running loop compiled"),
    DEOPTIMIZATION("deoptimised");

    final String caption;

    Kind(String caption) {
      this.caption = caption;
    }
  }
}
