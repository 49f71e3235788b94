package dev.badak.runtime.object;

import dev.badak.runtime.value.Oddball;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** The base of every callable object, and of no other. */
public abstract class JsFunction extends JsObject {
  /** The most arguments that a spread or {@code apply} may pass. */
  public static final int MAX_ARGUMENTS = 1 << 20;

  public final Realm realm;
  public Code code;
  private @Nullable WeakReference<JsFunction> hint;

  protected JsFunction(Shape shape, Realm realm, Code code) {
    super(shape);
    this.realm = realm;
    this.code = code;
  }

  protected JsFunction(@Nullable JsObject prototype, Realm realm, Code code) {
    super(prototype);
    this.realm = realm;
    this.code = code;
  }

  /** The value as a function, or a TypeError that it is none. */
  public static JsFunction cast(Object value) {
    if (value instanceof JsFunction function) {
      return function;
    }
    throw Errors.typeError(Errors.describe(value) + " is not a function");
  }

  /** ECMA-262 #sec-isconstructor */
  public static boolean isConstructor(Object value) {
    return value instanceof JsFunction function && function.isConstructor();
  }

  public abstract boolean isConstructor();

  /** Its {@link Agent#hint}, which all feedback shares. */
  public final WeakReference<JsFunction> hint() {
    if (hint == null) {
      hint = Agent.hint(this);
    }
    return hint;
  }

  /** What {@code Function.prototype.toString} gives. */
  public String sourceText() {
    return "function () { [native code] }";
  }

  /** Its own {@code length}; undefined if it has none. */
  public Object ownLength() {
    return hasOwn("length") ? get("length") : Oddball.UNDEFINED;
  }

  /** Its {@code name}. */
  public Object nameProperty() {
    return get("name");
  }

  /** ECMA-262 #sec-getfunctionrealm */
  public Realm functionRealm() {
    return realm;
  }

  /** ECMA-262 #sec-getprototypefromconstructor */
  public final JsObject prototypeFor(Intrinsic fallback) {
    return get("prototype") instanceof JsObject prototype
        ? prototype
        : functionRealm().intrinsic(fallback);
  }

  /** ECMA-262 #sec-ordinaryhasinstance */
  public boolean isInstance(Object value) {
    if (!(value instanceof JsObject object)) {
      return false;
    }
    Object prototype = get("prototype");
    if (prototype instanceof JsObject expected) {
      return inherits(object, expected);
    }
    throw Errors.typeError(
        "Function has non-object prototype '"
            + Errors.describe(prototype)
            + "' in instanceof check");
  }

  /** Whether the prototype is in the value's prototype chain. */
  public static boolean inherits(Object value, JsObject prototype) {
    JsObject link = value instanceof JsObject object ? object : null;
    while (link != null) {
      link = link.shape.prototype != null ? link.shape.prototype : link.getPrototypeOf();
      if (link == prototype) {
        return true;
      }
    }
    return false;
  }

  public final Object call(Object self) {
    return code.call0(this, self);
  }

  public final Object call(Object self, Object a) {
    return code.call1(this, self, a);
  }

  public final Object call(Object self, Object a, Object b) {
    return code.call2(this, self, a, b);
  }

  public final Object call(Object self, Object a, Object b, Object c) {
    return code.call3(this, self, a, b, c);
  }

  public final Object call(Object self, Object a, Object b, Object c, Object d) {
    return code.call4(this, self, a, b, c, d);
  }

  public final Object apply(Object self, Object[] arguments) {
    return code.callN(this, self, arguments);
  }

  /** The function must be a constructor. */
  public final JsObject construct(Object... arguments) {
    return code.construct(this, this, arguments);
  }
}
