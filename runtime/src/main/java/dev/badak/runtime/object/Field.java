package dev.badak.runtime.object;

import dev.badak.runtime.speculation.Assumption;
import dev.badak.runtime.value.Numbers;
import org.jspecify.annotations.Nullable;

/** A property of a {@link Shape}: its attributes, and where and how objects store its value. */
public final class Field {
  public final Object key;
  public final int attributes;
  public final Representation representation;

  /** Whether {@link #slot} counts the object's own slots, rather than those of a spill array. */
  public final boolean inline;

  public final int slot;

  /** Its place in the order of creation. */
  final int ordinal;

  private boolean isVariable;
  private @Nullable Assumption unchanged;

  Field(Object key, int attributes, Representation representation, Shape before) {
    this.key = key;
    this.attributes = attributes;
    this.representation = representation;
    this.ordinal = before.fieldCount();
    boolean reference = representation == Representation.REFERENCE;
    int used = reference ? before.refCount : before.bitsCount;
    int room = reference ? before.layout.refs() : before.layout.bits();
    this.inline = used < room;
    this.slot = inline ? used : used - room + (reference && before.layout.isPlain() ? 1 : 0);
  }

  public boolean has(int attribute) {
    return (attributes & attribute) != 0;
  }

  public Object read(JsObject object) {
    if (representation == Representation.REFERENCE) {
      return inline ? SlotClasses.ref(object, slot) : object.spill[slot];
    }
    long bits = inline ? object.inlineBits(slot) : object.spillBits()[slot];
    if (representation == Representation.INT) {
      return (int) bits;
    }
    return Numbers.box(Double.longBitsToDouble(bits));
  }

  /** Stores the value, unless the representation is too narrow for it. */
  public boolean write(JsObject object, Object value) {
    if (!isVariable) {
      becomeVariable();
    }
    return store(object, value);
  }

  /**
   * Holds while every object keeps the value that it got this field with; null once one has not.
   */
  public @Nullable Assumption unchanged() {
    if (unchanged == null && !isVariable) {
      unchanged = new Assumption();
    }
    return unchanged;
  }

  /** From now on, the slot may be written directly. */
  public void becomeVariable() {
    if (unchanged != null) {
      unchanged.invalidate("constant property changed");
      unchanged = null;
    }
    isVariable = true;
  }

  private boolean store(JsObject object, Object value) {
    if (representation == Representation.REFERENCE) {
      if (inline) {
        SlotClasses.setRef(object, slot, value);
      } else {
        object.spill[slot] = value;
      }
      return true;
    }
    long bits;
    if (value instanceof Integer integer) {
      int number = integer;
      bits = representation == Representation.INT ? number : Double.doubleToRawLongBits(number);
    } else if (value instanceof Double number && representation == Representation.DOUBLE) {
      bits = Double.doubleToRawLongBits(number);
    } else {
      return false;
    }
    if (inline) {
      object.setInlineBits(slot, bits);
    } else {
      object.spillBits()[slot] = bits;
    }
    return true;
  }

  /** Like {@link #write}, for an object that is only now getting this field. */
  public boolean initialize(JsObject object, Object value) {
    if (!inline) {
      if (representation == Representation.REFERENCE) {
        object.reserveSpill(slot);
      } else {
        object.reserveSpillBits(slot);
      }
    }
    return store(object, value);
  }

  /** Initialises it in a new object of the same shape, with no box for a number. */
  void copy(JsObject from, JsObject to) {
    if (inline && representation != Representation.REFERENCE) {
      to.setInlineBits(slot, from.inlineBits(slot));
    } else {
      initialize(to, read(from));
    }
  }
}
