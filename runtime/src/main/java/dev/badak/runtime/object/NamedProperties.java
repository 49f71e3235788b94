package dev.badak.runtime.object;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Changes to the named properties of an object, whether it has a shape's fields or a dictionary.
 */
final class NamedProperties {
  /** Past these counts an object becomes a dictionary; computed keys suggest one much sooner. */
  static final int MAX_FIELDS = 1024;

  static final int MAX_COMPUTED_FIELDS = 64;

  private NamedProperties() {}

  /** Creates the property or replaces it whole. */
  static void put(JsObject object, Object key, Object stored, int given) {
    int attributes =
        stored instanceof Accessor
            ? (given & ~Attributes.WRITABLE) | Attributes.ACCESSOR
            : given & Attributes.ALL;
    Shape shape = object.materialized();
    if (shape.dictionary != null) {
      Cell cell = shape.dictionary.cells.get(key);
      if (cell != null && cell.attributes == attributes) {
        cell.set(stored);
      } else {
        shape.dictionary.put(key, new Cell(stored, attributes));
      }
      return;
    }
    Field field = shape.find(key);
    if (field == null) {
      add(object, key, stored, attributes, MAX_FIELDS);
    } else if (field.attributes != attributes || !field.write(object, stored)) {
      rebuild(object, shape.prototype, key, stored, attributes, 0);
    }
  }

  /** Appends a property that the object does not have. */
  static void add(JsObject object, Object key, Object stored, int attributes, int maxFields) {
    object.migrate();
    Shape shape = object.materialized();
    if (shape.dictionary != null
        || shape.fieldCount() >= maxFields
        || shape.isCrowded(key, attributes)) {
      toDictionary(object, "too many different keys").put(key, new Cell(stored, attributes));
      return;
    }
    Shape next = shape.with(key, attributes, Representation.of(stored));
    requireNonNull(next.added).initialize(object, stored);
    object.shape = next;
  }

  static void remove(JsObject object, Object key) {
    Shape shape = object.materialized();
    if (shape.added != null && shape.parent != null && shape.added.key.equals(key)) {
      shape.leave();
      shape.added.initialize(object, UNDEFINED);
      object.shape = shape.parent;
    } else {
      toDictionary(object, "a property was deleted").remove(key);
    }
  }

  /**
   * Gives the object the shape it would have reached from the prototype's current root, with one
   * property replaced (if {@code key} is not null) and the {@code cleared} attributes dropped.
   */
  static void rebuild(
      JsObject object,
      @Nullable JsObject prototype,
      @Nullable Object key,
      Object stored,
      int attributes,
      int cleared) {
    Shape old = object.shape;
    old.leave();
    Object[] values = new Object[old.fieldCount()];
    Shape shape = Shape.root(prototype, old.layout);
    for (int i = 0; i < values.length; i++) {
      Field field = old.field(i);
      boolean replaced = field.key.equals(key);
      values[i] = replaced ? stored : field.read(object);
      int kept = Keys.isPrivate(field.key) ? field.attributes : field.attributes & ~cleared;
      shape =
          shape.with(
              field.key,
              replaced ? attributes : kept,
              field.representation.union(Representation.of(values[i])));
    }
    if (!old.extensible) {
      shape = shape.withoutExtensions();
    }
    for (int i = 0; i < values.length; i++) {
      shape.field(i).initialize(object, values[i]);
    }
    object.shape = shape;
  }

  static void restrict(JsObject object, int cleared) {
    Shape shape = object.materialized();
    if (shape.dictionary == null) {
      rebuild(object, shape.prototype, null, UNDEFINED, 0, cleared);
      return;
    }
    for (Map.Entry<Object, Cell> entry : shape.dictionary.cells.entrySet()) {
      Cell cell = entry.getValue();
      if (cell.has(cleared) && !Keys.isPrivate(entry.getKey())) {
        shape.dictionary.forget(entry.getKey());
        entry.setValue(new Cell(cell.value, cell.attributes & ~cleared));
      }
    }
  }

  static boolean hasAnyWith(JsObject object, int attributes) {
    Shape shape = object.materialized();
    if (shape.dictionary != null) {
      for (Map.Entry<Object, Cell> entry : shape.dictionary.cells.entrySet()) {
        if (entry.getValue().has(attributes) && !Keys.isPrivate(entry.getKey())) {
          return true;
        }
      }
    }
    for (int i = 0; i < shape.fieldCount(); i++) {
      if (shape.field(i).has(attributes) && !Keys.isPrivate(shape.field(i).key)) {
        return true;
      }
    }
    return false;
  }

  static void setPrototype(JsObject object, @Nullable JsObject prototype) {
    Shape shape = object.materialized();
    if (prototype != null && shape.dictionary == null) {
      rebuild(object, prototype, null, UNDEFINED, 0, 0);
      return;
    }
    if (prototype != null) {
      prototype.asPrototype();
    }
    Dictionary dictionary = toDictionary(object);
    dictionary.forgetAll();
    object.shape = new Shape(prototype, shape.layout, dictionary, shape.extensible);
  }

  static void preventExtensions(JsObject object) {
    object.migrate();
    Shape shape = object.materialized();
    if (shape.extensible) {
      object.shape =
          shape.dictionary == null
              ? shape.withoutExtensions()
              : new Shape(shape.prototype, shape.layout, shape.dictionary, false);
    }
  }

  /** For an object that the program has used as a hash table. */
  static Dictionary toDictionary(JsObject object, String reason) {
    if (object.shape.dictionary == null && Agent.isWatched()) {
      ShapeWatch.of(Agent.current()).leftForDictionary(object.shape, reason);
    }
    return toDictionary(object);
  }

  static Dictionary toDictionary(JsObject object) {
    if (object.shape.dictionary != null) {
      return object.shape.dictionary;
    }
    Shape shape = object.materialized();
    // Defining the deferred properties may have made it one.
    if (shape.dictionary != null) {
      return shape.dictionary;
    }
    shape.leave();
    Dictionary dictionary = new Dictionary();
    for (int i = 0; i < shape.fieldCount(); i++) {
      Field field = shape.field(i);
      dictionary.cells.put(field.key, new Cell(field.read(object), field.attributes));
    }
    object.shape = new Shape(shape.prototype, shape.layout, dictionary, shape.extensible);
    for (int i = 0; i < shape.fieldCount(); i++) {
      shape.field(i).initialize(object, UNDEFINED);
    }
    return dictionary;
  }

  /** Appends the string keys in order of creation, and then the symbols. */
  static void listKeys(JsObject object, List<Object> keys) {
    Shape shape = object.materialized();
    List<Object> symbols = new ArrayList<>();
    if (shape.dictionary != null) {
      for (Object key : shape.dictionary.cells.keySet()) {
        sort(key, keys, symbols);
      }
    }
    for (int i = 0; i < shape.fieldCount(); i++) {
      sort(shape.field(i).key, keys, symbols);
    }
    keys.addAll(symbols);
  }

  private static void sort(Object key, List<Object> strings, List<Object> symbols) {
    if (!Keys.isPrivate(key)) {
      (key instanceof Symbol ? symbols : strings).add(key);
    }
  }
}
