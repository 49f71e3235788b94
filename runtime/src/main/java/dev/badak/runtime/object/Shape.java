package dev.badak.runtime.object;

import static java.util.Objects.requireNonNull;

import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.speculation.Assumption;
import dev.badak.runtime.value.Keys;
import java.util.ArrayDeque;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A hidden class: the prototype, Java class and ordered fields that a set of objects share.
 *
 * <pre>
 *   root(Point.prototype) --x:int--&gt; {x} --y:int--&gt; {x, y}
 * </pre>
 *
 * <p>Objects built in the same order walk the same transitions, so one identity test of the shape
 * tells a cache where a property is. When a value does not fit a field's representation, the branch
 * that holds the field is deprecated and a wider one takes its place. A deprecated shape still
 * describes its objects truly; they move over when a cache next misses on them.
 *
 * <p>An object in dictionary mode has a shape of its own, which holds the {@link Dictionary}.
 */
public final class Shape {
  /** More branches than this mean that the keys are data, and a dictionary serves better. */
  private static final int MAX_TRANSITIONS = 512;

  public final @Nullable JsObject prototype;
  public final Layout layout;
  public final @Nullable Dictionary dictionary;
  public final boolean extensible;

  /** The field that this shape adds to its parent. */
  public final @Nullable Field added;

  final @Nullable Shape parent;
  final int refCount;
  final int bitsCount;

  /** Whether it is a plain, extensible object's, and every field one that an assignment adds. */
  final boolean isSimple;

  /** Properties that its objects do not have yet but must appear to. */
  @Nullable Deferred deferred;

  /** The enumerable keys, as {@code for…in} and {@code Object.keys} last listed them. */
  Object @Nullable [] enumerableKeys;

  int enumeratedVersion;

  @Nullable FieldCopy lastCopy;

  /** Zero until a table that is keyed by shapes first takes it in. It is quicker than the JVM's. */
  public int hash;

  /** Shared down a chain of shapes: only the first {@link #fieldCount} fields are this shape's. */
  private final FieldTable fields;

  private final Transitions transitions = new Transitions();
  private @Nullable Shape sealedOff;
  private boolean deprecated;
  private boolean migrationTarget;
  private boolean superseded;
  private boolean left;
  private @Nullable Assumption current;
  private @Nullable Assumption stable;

  Shape(
      @Nullable JsObject prototype,
      Layout layout,
      @Nullable Dictionary dictionary,
      boolean extensible) {
    this.prototype = prototype;
    this.layout = layout;
    this.dictionary = dictionary;
    this.extensible = extensible;
    this.added = null;
    this.parent = null;
    this.refCount = 0;
    this.bitsCount = 0;
    this.isSimple = layout.isPlain() && dictionary == null && extensible;
    this.fields = new FieldTable();
  }

  private Shape(Shape parent, @Nullable Field added) {
    this.prototype = parent.prototype;
    this.layout = parent.layout;
    this.dictionary = null;
    this.extensible = parent.extensible && added != null;
    this.added = added;
    this.parent = parent;
    boolean reference = added != null && added.representation == Representation.REFERENCE;
    this.refCount = parent.refCount + (reference ? 1 : 0);
    this.bitsCount = parent.bitsCount + (added != null && !reference ? 1 : 0);
    this.isSimple =
        parent.isSimple
            && added != null
            && added.attributes == Attributes.ALL
            && !Keys.isPrivate(added.key);
    this.fields = added == null ? parent.fields : parent.fields.extendedBy(added);
  }

  /** The shape of a new object. Without a prototype, an object is taken to be a hash table. */
  public static Shape root(@Nullable JsObject prototype, Layout layout) {
    if (prototype == null) {
      return new Shape(null, layout, new Dictionary(), true);
    }
    return prototype.asPrototype().root(prototype, layout.type(), layout.refs(), layout.bits());
  }

  /** The shape of a new object of a class that has no inline slots. */
  public static Shape root(@Nullable JsObject prototype, Class<? extends JsObject> type) {
    return prototype == null
        ? root(null, new Layout(type, 0, 0))
        : prototype.asPrototype().root(prototype, type, 0, 0);
  }

  /** A shape for objects whose first properties are defined only when something asks for them. */
  public static Shape deferring(
      JsObject prototype, Class<? extends JsObject> type, Deferred deferred) {
    Shape shape = new Shape(prototype, root(prototype, type).layout, null, true);
    shape.deferred = deferred;
    return shape;
  }

  /** A new plain object of this shape; the caller initialises its fields, if it has any. */
  public JsObject allocate() {
    return SlotClasses.allocate(layout.refs(), layout.bits(), this);
  }

  public int fieldCount() {
    return refCount + bitsCount;
  }

  /** The field at a place in the order of creation. */
  public Field field(int ordinal) {
    return fields.at(ordinal);
  }

  public @Nullable Field find(Object key) {
    return fields.find(key, fieldCount());
  }

  /** The plain layout that would hold all of its fields inline. */
  public Layout fittingLayout() {
    return Layout.fitting(refCount, bitsCount);
  }

  /** Whether this is {@code before} with one more field. */
  public boolean follows(Shape before) {
    return parent == before && added != null;
  }

  /** The shape that this one grew from by adding fields. */
  public Shape origin() {
    Shape shape = this;
    while (shape.parent != null) {
      shape = shape.parent;
    }
    return shape;
  }

  /** Whether it is one from {@link #deferring}, so that its objects are as they were made. */
  public boolean isDeferring() {
    return deferred != null && dictionary == null;
  }

  public boolean isDeprecated() {
    return deprecated;
  }

  /** Whether objects of a deprecated shape may turn out to belong here. */
  public boolean isMigrationTarget() {
    return migrationTarget;
  }

  /** Whether an allocation site has moved on from this shape's layout, leaving few such objects. */
  public boolean isSuperseded() {
    return origin().superseded;
  }

  void supersede() {
    superseded = true;
  }

  /** Holds until this shape is deprecated. */
  public Assumption current() {
    if (current == null) {
      current = new Assumption();
      if (deprecated) {
        current.invalidate("field representation widened");
      }
    }
    return current;
  }

  /** Whether no object has yet left this shape for another, nor been offered a way to. */
  public boolean isStable() {
    return !left && dictionary == null && deferred == null;
  }

  /** Holds while it {@link #isStable}, so that what has this shape once has it still; or null. */
  public @Nullable Assumption stable() {
    if (stable == null && isStable()) {
      stable = new Assumption();
    }
    return stable;
  }

  /** Must be called before an object can leave it. */
  void leave() {
    if (stable != null) {
      stable.invalidate("an object left a stable shape");
      stable = null;
    }
    left = true;
  }

  /** The shape that its objects migrate to; itself unless it is deprecated. */
  public Shape successor() {
    if (!deprecated) {
      return this;
    }
    Shape shape = origin();
    for (int i = 0; i < fieldCount(); i++) {
      shape = shape.with(field(i).key, field(i).attributes, field(i).representation);
    }
    return extensible ? shape : shape.withoutExtensions();
  }

  /** Whether assigning to the new key gives an object of this shape a field. */
  public boolean canGrow(Object key) {
    return extensible
        && deferred == null
        && fieldCount() < NamedProperties.MAX_FIELDS
        && !isCrowded(key, Attributes.ALL);
  }

  boolean isCrowded(Object key, int attributes) {
    return transitions.reaches(MAX_TRANSITIONS) && transitions.find(key, attributes) == null;
  }

  /** The shape with one more field, at least as wide as asked. */
  public Shape with(Object key, int attributes, Representation representation) {
    Shape known = transitions.find(key, attributes);
    // Only plain objects have room for unboxed numbers.
    Representation width = layout.isPlain() ? representation : Representation.REFERENCE;
    if (known != null) {
      Representation before = requireNonNull(known.added).representation;
      width = before.union(representation);
      if (width == before) {
        return known;
      }
      known.deprecate();
    } else if (width != Representation.REFERENCE && !Agent.uses(Option.UNBOXED_FIELDS)) {
      width = Representation.REFERENCE;
    }
    leave();
    Shape next = new Shape(this, new Field(key, attributes, width, this));
    next.migrationTarget = known != null || migrationTarget;
    transitions.put(next);
    if (Agent.isWatched()) {
      ShapeWatch.of(Agent.current()).made(next, known);
    }
    return next;
  }

  Shape withoutExtensions() {
    if (sealedOff == null) {
      leave();
      sealedOff = new Shape(this, null);
      sealedOff.migrationTarget = migrationTarget;
    }
    return sealedOff;
  }

  private void deprecate() {
    StackRoom.ensure();
    ArrayDeque<Shape> branch = new ArrayDeque<>();
    for (Shape shape = this; shape != null; shape = branch.poll()) {
      shape.deprecated = true;
      if (shape.current != null) {
        shape.current.invalidate("field representation widened");
      }
      shape.leave();
      shape.transitions.addTo(branch);
      if (shape.sealedOff != null) {
        branch.add(shape.sealedOff);
      }
    }
  }

  @Override
  public String toString() {
    if (dictionary != null) {
      return "{dictionary}";
    }
    StringJoiner text = new StringJoiner(", ", "{", "}");
    for (int i = 0; i < Math.min(fieldCount(), 6); i++) {
      text.add(field(i).key.toString());
    }
    return (fieldCount() > 6 ? text.add("...") : text).toString();
  }
}
