package dev.badak.stdlib.temporal.time;

/** Which way a value between two multiples goes. */
public enum RoundingMode {
  CEIL,
  FLOOR,
  EXPAND,
  TRUNC,
  HALF_CEIL,
  HALF_FLOOR,
  HALF_EXPAND,
  HALF_TRUNC,
  HALF_EVEN;

  /** The mode that does the same to a value whose sign is flipped before and after. */
  public RoundingMode mirrored() {
    return switch (this) {
      case CEIL -> FLOOR;
      case FLOOR -> CEIL;
      case HALF_CEIL -> HALF_FLOOR;
      case HALF_FLOOR -> HALF_CEIL;
      default -> this;
    };
  }

  /**
   * Whether a value strictly between two multiples goes to the one further from zero.
   *
   * @param versusHalf the sign of how far its magnitude lies past the midpoint
   * @param innerIsOdd whether the multiple nearer to zero is an odd one
   */
  public boolean expands(boolean negative, int versusHalf, boolean innerIsOdd) {
    return switch (this) {
      case CEIL -> !negative;
      case FLOOR -> negative;
      case EXPAND -> true;
      case TRUNC -> false;
      case HALF_CEIL -> versusHalf > 0 || (versusHalf == 0 && !negative);
      case HALF_FLOOR -> versusHalf > 0 || (versusHalf == 0 && negative);
      case HALF_EXPAND -> versusHalf >= 0;
      case HALF_TRUNC -> versusHalf > 0;
      case HALF_EVEN -> versusHalf > 0 || (versusHalf == 0 && innerIsOdd);
    };
  }

  /** The multiple of a positive step that the value rounds to. */
  public long round(long value, long step) {
    long steps = value / step;
    long rest = Math.abs(value % step);
    boolean expands =
        rest != 0 && expands(value < 0, Long.compare(rest, step - rest), (steps & 1) != 0);
    return (expands ? steps + Long.signum(value) : steps) * step;
  }
}
