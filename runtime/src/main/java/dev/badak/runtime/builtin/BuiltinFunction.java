package dev.badak.runtime.builtin;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Deferred;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/** A function whose code is Java. Its {@code length} and {@code name} are defined on demand. */
public final class BuiltinFunction extends JsFunction {
  private final String name;
  private final int length;
  private final boolean constructor;

  public BuiltinFunction(Realm realm, Code code, String name, int length, boolean constructor) {
    super(Shapes.of(realm), realm, code);
    this.name = name;
    this.length = length;
    this.constructor = constructor;
  }

  /** For {@code Function.prototype}, the one function that does not inherit from it. */
  public BuiltinFunction(Realm realm, Code code, JsObject prototype) {
    super(Shape.deferring(prototype, BuiltinFunction.class, new Shapes()), realm, code);
    this.name = "";
    this.length = 0;
    this.constructor = false;
  }

  @Override
  public Object ownLength() {
    return shape.isDeferring() ? length : super.ownLength();
  }

  @Override
  public Object nameProperty() {
    return shape.isDeferring() ? name : super.nameProperty();
  }

  @Override
  public boolean isConstructor() {
    return constructor;
  }

  @Override
  public String sourceText() {
    return "function " + name + "() { [native code] }";
  }

  /** A realm's shape for built-in functions that nothing has looked at yet. */
  private static final class Shapes implements Deferred {
    private @Nullable Shape shape;

    static Shape of(Realm realm) {
      Shapes shapes = realm.attachment(Shapes.class);
      if (shapes == null) {
        shapes = realm.attach(Shapes.class, new Shapes());
      }
      if (shapes.shape == null) {
        shapes.shape =
            Shape.deferring(
                realm.intrinsic(Intrinsic.FUNCTION_PROTOTYPE), BuiltinFunction.class, shapes);
      }
      return shapes.shape;
    }

    @Override
    public boolean covers(Object key) {
      return "length".equals(key) || "name".equals(key);
    }

    @Override
    public void defineOn(JsObject object) {
      BuiltinFunction function = (BuiltinFunction) object;
      function.put("length", function.length, Attributes.CONFIGURABLE);
      function.put("name", function.name, Attributes.CONFIGURABLE);
    }
  }
}
