package dev.badak.runtime.object;

/**
 * Where the fields of one simple shape went when they were last copied into an object, as by {@code
 * Object.assign} or a spread. The next copy between the same shapes then looks nothing up.
 */
public final class FieldCopy {
  /** A shape that is copied into many others stops learning. */
  private static final int MAX_LESSONS = 8;

  private final Shape before;
  private final Shape after;

  /** In the order of the source's fields. */
  private final Field[] targets;

  /** The target's one prototype, which has none of the keys while it keeps this version. */
  private final Dictionary inherited;

  private final int version;
  private final int lessons;

  private FieldCopy(Shape before, Shape after, Field[] targets, Dictionary inherited, int lessons) {
    this.before = before;
    this.after = after;
    this.targets = targets;
    this.inherited = inherited;
    this.version = inherited.version;
    this.lessons = lessons;
  }

  /**
   * False if the copy must be made key by key; nothing that a script can tell has then been done.
   */
  public static boolean repeat(JsObject source, JsObject target) {
    Shape shape = source.shape;
    FieldCopy copy = shape.lastCopy;
    if (copy == null
        || copy.before != target.shape
        || copy.version != copy.inherited.version
        || copy.after.isDeprecated()
        || source.elements != Elements.NONE) {
      return false;
    }
    int existing = copy.before.fieldCount();
    for (int i = 0; i < copy.targets.length; i++) {
      Field field = copy.targets[i];
      Object value = shape.field(i).read(source);
      if (!(field.ordinal < existing
          ? field.write(target, value)
          : field.initialize(target, value))) {
        return false;
      }
    }
    target.shape = copy.after;
    return true;
  }

  /** Called after a copy, key by key, of an object that had the shape {@code source}. */
  public static void learn(Shape source, Shape before, Shape after) {
    int lessons = source.lastCopy == null ? 0 : source.lastCopy.lessons;
    JsObject prototype = before.prototype;
    if (lessons == MAX_LESSONS
        || !source.isSimple
        || !after.isSimple
        || !grows(before, after)
        || prototype == null
        || prototype.isExotic()
        || prototype.shape.prototype != null) {
      return;
    }
    Field[] targets = new Field[source.fieldCount()];
    int added = 0;
    for (int i = 0; i < targets.length; i++) {
      Object key = source.field(i).key;
      Field field = after.find(key);
      if (field == null || prototype.intercepts(key) || prototype.hasOwn(key)) {
        return;
      }
      targets[i] = field;
      added += field.ordinal < before.fieldCount() ? 0 : 1;
    }
    if (before.fieldCount() + added == after.fieldCount()) {
      source.lastCopy = new FieldCopy(before, after, targets, prototype.asPrototype(), lessons + 1);
    }
  }

  private static boolean grows(Shape before, Shape after) {
    Shape shape = after;
    while (shape != null && shape != before) {
      shape = shape.parent;
    }
    return shape != null;
  }
}
