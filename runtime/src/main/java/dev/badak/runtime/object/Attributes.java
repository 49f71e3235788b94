package dev.badak.runtime.object;

/** The attribute bits of a property. */
public final class Attributes {
  public static final int NONE = 0;
  public static final int WRITABLE = 1;
  public static final int ENUMERABLE = 2;
  public static final int CONFIGURABLE = 4;

  /** What an assignment creates. */
  public static final int ALL = WRITABLE | ENUMERABLE | CONFIGURABLE;

  /** What built-in and class methods have. */
  public static final int HIDDEN = WRITABLE | CONFIGURABLE;

  /** Set on a property whose stored value is an {@link Accessor}. */
  public static final int ACCESSOR = 8;

  private Attributes() {}
}
