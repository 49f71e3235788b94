package dev.badak.interpreter.cache;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Cell;
import dev.badak.runtime.object.Field;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Lookup;
import dev.badak.runtime.object.Representation;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Numbers;
import org.jspecify.annotations.Nullable;

/** How one key is read or written on the objects of one shape: an entry of an inline cache. */
public final class Handler {
  /** Where the property is. */
  public enum Kind {
    /** In the object's own {@link #field}. */
    FIELD,
    /** Nowhere yet: a write adds {@link #field} and moves the object to {@link #next}. */
    ADD,
    /** In the cell of {@link #lookup}. */
    CELL,
    /** Behind an accessor, which is in the field or the cell. */
    ACCESSOR,
    ABSENT,
    ARRAY_LENGTH
  }

  public final Kind kind;
  public final Shape shape;
  public final Object key;
  public final @Nullable Field field;
  public final @Nullable Shape next;

  /** Must still be valid for the handler to apply. */
  public final @Nullable Lookup lookup;

  /** The object that the lookup starts from. */
  private final @Nullable JsObject start;

  private Handler(
      Kind kind,
      Shape shape,
      Object key,
      @Nullable Field field,
      @Nullable Shape next,
      @Nullable Lookup lookup,
      @Nullable JsObject start) {
    this.kind = kind;
    this.shape = shape;
    this.key = key;
    this.field = field;
    this.next = next;
    this.lookup = lookup;
    this.start = start;
  }

  /** Null if the read cannot be cached. */
  public static @Nullable Handler reading(JsObject object, Object key) {
    if (object.intercepts(key)) {
      return object instanceof JsArray
          ? new Handler(Kind.ARRAY_LENGTH, object.shape, key, null, null, null, null)
          : null;
    }
    Shape shape = object.shapeFor(key);
    return shape.dictionary == null ? reading(shape, key) : found(shape, key, object);
  }

  /** For a shape that is no dictionary's, and whose class does not intercept the key. */
  public static @Nullable Handler reading(Shape shape, Object key) {
    Field field = shape.find(key);
    if (field != null) {
      Kind kind = field.has(Attributes.ACCESSOR) ? Kind.ACCESSOR : Kind.FIELD;
      return new Handler(kind, shape, key, field, null, null, null);
    }
    return Keys.isPrivate(key) ? null : found(shape, key, requireNonNull(shape.prototype));
  }

  private static @Nullable Handler found(Shape shape, Object key, JsObject start) {
    if (shape.dictionary != null && shape.dictionary.isRestless()) {
      return null;
    }
    Lookup lookup = Lookup.from(start, key);
    Cell cell = lookup == null ? null : lookup.cell();
    if (lookup == null || (cell == null && Keys.isPrivate(key))) {
      return null;
    }
    Kind kind =
        cell == null ? Kind.ABSENT : cell.has(Attributes.ACCESSOR) ? Kind.ACCESSOR : Kind.CELL;
    return new Handler(kind, shape, key, null, null, lookup, start);
  }

  /**
   * For a shape as {@link #reading(Shape, Object)} takes; null if the write cannot be cached.
   *
   * @param width what a field that the write adds must hold
   * @param defines whether the write defines the property, which prototypes cannot prevent
   */
  public static @Nullable Handler writing(
      Shape shape, Object key, Representation width, boolean defines) {
    Handler read = defines ? null : reading(shape, key);
    if (defines ? shape.find(key) != null : read == null) {
      return null;
    }
    if (read != null && (read.field != null || read.kind == Kind.ACCESSOR)) {
      return read.isWritable() ? read : null;
    }
    if ((read != null && read.kind == Kind.CELL && !read.isWritable()) || !shape.canGrow(key)) {
      return null;
    }
    Shape next = shape.with(key, Attributes.ALL, width);
    return new Handler(
        Kind.ADD, shape, key, next.added, next, read == null ? null : read.lookup, shape.prototype);
  }

  /** Null if the write cannot be cached. */
  static @Nullable Handler writing(JsObject object, Object key, Object value, boolean defines) {
    if (object.intercepts(key)) {
      return null;
    }
    Shape shape = object.materialized();
    if (shape.dictionary == null) {
      return writing(shape, key, Representation.of(value), defines);
    }
    Handler read = defines || shape.dictionary.find(key) == null ? null : found(shape, key, object);
    return read != null && read.isWritable() ? read : null;
  }

  private boolean isWritable() {
    Cell cell = lookup == null ? null : lookup.cell();
    int attributes = field != null ? field.attributes : requireNonNull(cell).attributes;
    return (attributes & (Attributes.WRITABLE | Attributes.ACCESSOR)) != 0;
  }

  /** Whether a shape that it names was deprecated, or its lookup has changed. */
  public boolean isStale() {
    return shape.isDeprecated() || (next != null && next.isDeprecated()) || !lookupHolds();
  }

  /** The handler that the same objects need now; null if they can no longer be cached. */
  public @Nullable Handler renewed(boolean writes, boolean defines) {
    if (!isStale()) {
      return this;
    } else if (shape.dictionary != null) {
      JsObject owner = requireNonNull(start);
      return writes ? writing(owner, key, UNDEFINED, defines) : reading(owner, key);
    }
    Shape current = shape.successor();
    if (kind == Kind.ARRAY_LENGTH) {
      return new Handler(kind, current, key, null, null, null, null);
    }
    Representation width = field == null ? Representation.INT : field.representation;
    return writes ? writing(current, key, width, defines) : reading(current, key);
  }

  private boolean lookupHolds() {
    return lookup == null || lookup.valid().holds();
  }

  /** The value, or null if the handler no longer applies. */
  @SuppressWarnings("NullAway") // The kind tells which parts are present.
  @Nullable Object read(JsObject object, Object receiver) {
    if (kind == Kind.FIELD) {
      return field.read(object);
    } else if (kind == Kind.CELL) {
      return lookup.valid().holds() ? lookup.cell().value : null;
    } else if (kind == Kind.ARRAY_LENGTH) {
      return Numbers.box(((JsArray) object).length());
    } else if (!lookupHolds()) {
      return null;
    }
    return kind == Kind.ABSENT ? UNDEFINED : Accessor.resolve(accessor(object), receiver);
  }

  /** False if nothing was written, because the handler no longer applies or the field is narrow. */
  @SuppressWarnings("NullAway") // The kind tells which parts are present.
  boolean write(JsObject object, Object value) {
    if (kind == Kind.FIELD) {
      return field.write(object, value);
    } else if (!lookupHolds()) {
      return false;
    } else if (kind == Kind.ADD) {
      if (next.isDeprecated() || !field.initialize(object, value)) {
        return false;
      }
      object.shape = next;
    } else if (kind == Kind.CELL) {
      lookup.cell().set(value);
    } else {
      JsFunction setter = accessor(object).setter();
      if (setter == null) {
        return false;
      }
      setter.call(object, value);
    }
    return true;
  }

  @SuppressWarnings("NullAway") // An accessor is in one or the other.
  private Accessor accessor(JsObject object) {
    return (Accessor) (field != null ? field.read(object) : lookup.cell().value);
  }
}
