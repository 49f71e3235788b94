package dev.badak.interpreter.expression;

import dev.badak.interpreter.execution.Expr;
import dev.badak.runtime.object.ArraySite;
import dev.badak.runtime.object.ElementKind;
import dev.badak.runtime.object.Elements;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/** Makes an array, of the element kind that its earlier arrays came to need. */
public final class ArrayLiteral extends Operation {
  public final ArraySite site = new ArraySite();
  public final Shape shape;

  /** The elements of a long literal of constants, which then has no operands. */
  private final @Nullable Object @Nullable [] constants;

  public ArrayLiteral(
      int position, Realm realm, Expr[] elements, @Nullable Object @Nullable [] constants) {
    super(position, elements);
    this.shape = realm.arrayShape();
    this.constants = constants;
  }

  public boolean hasConstants() {
    return constants != null;
  }

  @Override
  public boolean isVariadic() {
    return true;
  }

  @Override
  public Object applyAll(Object[] operandValues) {
    @Nullable Object[] values = constants == null ? operandValues : constants.clone();
    Object store = Elements.of(values, site.kind());
    site.widen(ElementKind.of(store));
    return create(store, values.length);
  }

  public JsArray create(Object store, int length) {
    JsArray array = new JsArray(shape, store, length);
    array.site = site;
    return array;
  }
}
