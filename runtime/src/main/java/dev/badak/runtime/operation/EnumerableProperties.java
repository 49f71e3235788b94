package dev.badak.runtime.operation;

import dev.badak.runtime.object.Accessor;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.Field;
import dev.badak.runtime.object.FieldCopy;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Symbol;
import java.util.function.BiConsumer;

/** Visits own enumerable properties with their values (ECMA-262 #sec-enumerableownproperties). */
public final class EnumerableProperties {
  private EnumerableProperties() {}

  /**
   * Gives the action each key and value, leaving out symbols unless asked for them. The keys are
   * those at the start; a getter or the action may remove or hide later ones.
   */
  public static void forEach(JsObject object, boolean symbols, BiConsumer<Object, Object> action) {
    Shape shape = object.materialized();
    if (shape.dictionary == null && object.elements == Elements.NONE && !object.isExotic()) {
      // Fast path: the shape is the list of keys, and it never changes.
      if (visitFields(object, shape, false, action) && symbols) {
        visitFields(object, shape, true, action);
      }
      return;
    }
    for (Object key : object.ownKeys()) {
      if (symbols || !(key instanceof Symbol)) {
        visit(object, key, action);
      }
    }
  }

  /** Gives the target all of them, symbols too. {@code store} assigns or defines one. */
  public static void copy(JsObject source, JsObject target, BiConsumer<Object, Object> store) {
    if (!FieldCopy.repeat(source, target)) {
      Shape shape = source.shape;
      Shape before = target.shape;
      forEach(source, true, store);
      FieldCopy.learn(shape, before, target.shape);
    }
  }

  /** Visits the fields with one type of key, and tells whether it passed over any. */
  private static boolean visitFields(
      JsObject object, Shape shape, boolean symbols, BiConsumer<Object, Object> action) {
    boolean others = false;
    for (int i = 0; i < shape.fieldCount(); i++) {
      Field field = shape.field(i);
      if ((field.key instanceof Symbol) != symbols || Keys.isPrivate(field.key)) {
        others = true;
      } else if (object.shape != shape) {
        visit(object, field.key, action);
      } else if (field.has(Attributes.ENUMERABLE)) {
        action.accept(field.key, Accessor.resolve(field.read(object), object));
      }
    }
    return others;
  }

  private static void visit(JsObject object, Object key, BiConsumer<Object, Object> action) {
    Descriptor own = object.getOwnProperty(key);
    if (own != null && own.enumerable()) {
      action.accept(key, object.get(key));
    }
  }
}
