package dev.badak.runtime.option;

/** When functions are compiled. */
public enum JitMode {
  /** Once they are hot, on a background thread. */
  AUTO,
  /** Never. */
  OFF,
  /** Before they first run. */
  EAGER,
  /** Very early, with deoptimisations forced at random. */
  STRESS
}
