package dev.badak.interpreter.expression;

import dev.badak.interpreter.execution.Expr;
import dev.badak.runtime.object.AllocationSite;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Layout;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/**
 * Makes a plain object with distinct, fixed names. Once it has settled on a shape, it reuses it.
 */
public final class ObjectLiteral extends Operation {
  private final Realm realm;
  private final Object[] keys;
  private @Nullable AllocationSite site;
  private @Nullable Shape shape;

  public ObjectLiteral(int position, Realm realm, Object[] keys, Expr[] values) {
    super(position, values);
    this.realm = realm;
    this.keys = keys;
  }

  /** The shape that its objects start with, if that is known. */
  public @Nullable Shape settledShape() {
    return shape == null || shape.isDeprecated() ? null : shape;
  }

  @Override
  public boolean isVariadic() {
    return true;
  }

  @Override
  public Object applyAll(Object[] values) {
    Shape known = settledShape();
    if (known != null) {
      JsObject object = known.allocate();
      int filled = 0;
      while (filled < values.length && known.field(filled).initialize(object, values[filled])) {
        filled++;
      }
      if (filled == values.length) {
        return object;
      }
    }
    return build(values);
  }

  private JsObject build(Object[] values) {
    if (site == null) {
      site =
          new AllocationSite(
              realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE),
              values.length == 0 ? Layout.initial() : Layout.fitting(values));
    }
    JsObject object = site.allocate();
    for (int i = 0; i < values.length; i++) {
      object.put(keys[i], values[i]);
    }
    shape = site.isLearning() || object.shape.dictionary != null ? null : object.shape;
    return object;
  }
}
