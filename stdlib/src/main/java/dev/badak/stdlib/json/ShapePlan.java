package dev.badak.stdlib.json;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Field;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Lookup;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.speculation.Assumption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What writing an object as JSON needs to know of its shape, worked out once. */
final class ShapePlan {
  final Shape shape;

  /** The enumerable fields with string keys. */
  final Field[] fields;

  /** For each field, its quoted key and a colon. */
  final String[] labels;

  final String[] labelsAfterComma;

  /** Holds while such objects have no {@code toJSON}; null if they may. */
  private final @Nullable Assumption noToJson;

  private ShapePlan(Shape shape) {
    List<Field> written = new ArrayList<>();
    for (int i = 0; i < shape.fieldCount(); i++) {
      Field field = shape.field(i);
      if (field.has(Attributes.ENUMERABLE) && field.key instanceof String) {
        written.add(field);
      }
    }
    this.shape = shape;
    this.fields = written.toArray(new Field[0]);
    this.labels = new String[fields.length];
    this.labelsAfterComma = new String[fields.length];
    for (int i = 0; i < fields.length; i++) {
      labels[i] =
          JsonStrings.quote(new StringBuilder(), (String) fields[i].key).append(':').toString();
      labelsAfterComma[i] = ",".concat(labels[i]);
    }
    Lookup inherited = shape.prototype == null ? null : Lookup.from(shape.prototype, "toJSON");
    this.noToJson =
        inherited != null && inherited.cell() == null && shape.find("toJSON") == null
            ? inherited.valid()
            : null;
  }

  boolean lacksToJson() {
    return noToJson != null && noToJson.holds();
  }

  /** The plans that a realm used lately. */
  static final class Cache {
    private final @Nullable ShapePlan[] plans = new ShapePlan[256];

    static Cache of(Realm realm) {
      Cache known = realm.attachment(Cache.class);
      return known != null ? known : realm.attach(Cache.class, new Cache());
    }

    /** Null if the shape alone does not tell the object's named properties. */
    @Nullable ShapePlan planFor(JsObject object) {
      Shape shape = object.materialized();
      if (shape.dictionary != null || object.isExotic()) {
        return null;
      }
      int slot = shape.hashCode() & (plans.length - 1);
      ShapePlan plan = plans[slot];
      if (plan == null || plan.shape != shape) {
        plan = new ShapePlan(shape);
        plans[slot] = plan;
      }
      return plan;
    }
  }
}
