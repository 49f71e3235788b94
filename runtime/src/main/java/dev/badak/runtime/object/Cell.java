package dev.badak.runtime.object;

import dev.badak.runtime.speculation.Assumption;
import org.jspecify.annotations.Nullable;

/**
 * A property of a dictionary, or a global {@code let}. Caches hold the cell itself, and compiled
 * code treats the value as a constant for as long as the cell has rarely changed.
 */
public final class Cell {
  private static final int CHANGES_OF_A_VARIABLE = 2;

  /** Null only in a global {@code let} that is not initialised yet. */
  public @Nullable Object value;

  public final int attributes;

  private int changes;
  private @Nullable Assumption unchanged;

  public Cell(@Nullable Object value, int attributes) {
    this.value = value;
    this.attributes = attributes;
  }

  public boolean has(int attribute) {
    return (attributes & attribute) != 0;
  }

  /** The value of a property. */
  @SuppressWarnings("NullAway") // A property always has one.
  public Object get() {
    return value;
  }

  public void set(Object newValue) {
    if (changes < CHANGES_OF_A_VARIABLE && newValue != value) {
      endConstancy();
      changes++;
    }
    value = newValue;
  }

  /** Holds while the value stays as it is; null if it changes too often to rely on. */
  public @Nullable Assumption unchanged() {
    if (unchanged == null && changes < CHANGES_OF_A_VARIABLE) {
      unchanged = new Assumption();
    }
    return unchanged;
  }

  /** From now on, {@link #value} may be written directly. */
  public void becomeVariable() {
    endConstancy();
    changes = CHANGES_OF_A_VARIABLE;
  }

  private void endConstancy() {
    if (unchanged != null) {
      unchanged.invalidate("constant property changed");
      unchanged = null;
    }
  }
}
