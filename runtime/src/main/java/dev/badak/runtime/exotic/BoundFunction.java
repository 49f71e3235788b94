package dev.badak.runtime.exotic;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Deferred;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.operation.Arithmetic;
import dev.badak.runtime.operation.TypeTests;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-bound-function-exotic-objects */
public final class BoundFunction extends JsFunction {
  private static final Code FORWARD = new Forward();

  public final JsFunction target;
  public final Object receiver;

  /** The leading arguments. Nothing changes the array. */
  public final Object[] arguments;

  /** What the target said of itself when it was bound. */
  private final double targetLength;

  private final Object targetName;

  /** It reads the target's prototype, length and name, which may run JavaScript. */
  public BoundFunction(Realm realm, JsFunction target, Object receiver, Object[] arguments) {
    super(Properties.shapeFor(realm, target.getPrototypeOf()), realm, FORWARD);
    this.target = target;
    this.receiver = receiver;
    this.arguments = arguments;
    Object length = target.ownLength();
    this.targetLength = Numbers.isNumber(length) ? Conversions.toIntegerOrInfinity(length) : 0;
    Object name = target.nameProperty();
    this.targetName = Strings.isString(name) ? name : "";
    if (!shape.isDeferring()) {
      defineLengthAndName();
    }
  }

  private void defineLengthAndName() {
    put(
        "length",
        Numbers.box(Math.max(targetLength - arguments.length, 0)),
        Attributes.CONFIGURABLE);
    put("name", Arithmetic.concat("bound ", targetName), Attributes.CONFIGURABLE);
  }

  @Override
  public boolean isConstructor() {
    return target.isConstructor();
  }

  @Override
  public Realm functionRealm() {
    return target.functionRealm();
  }

  @Override
  public boolean isInstance(Object value) {
    return TypeTests.instanceOf(value, target);
  }

  private Object[] followedBy(Object[] rest) {
    if (arguments.length == 0 || rest.length == 0) {
      return rest.length == 0 ? arguments : rest;
    }
    Object[] all = Arrays.copyOf(arguments, arguments.length + rest.length, Object[].class);
    System.arraycopy(rest, 0, all, arguments.length, rest.length);
    return all;
  }

  /** Few bound functions are asked for their length or name, so the usual ones get them late. */
  private static final class Properties implements Deferred {
    private final Shape shape;

    private Properties(JsObject prototype) {
      this.shape = Shape.deferring(prototype, BoundFunction.class, this);
    }

    static Shape shapeFor(Realm realm, @Nullable JsObject prototype) {
      JsObject usual = realm.intrinsic(Intrinsic.FUNCTION_PROTOTYPE);
      if (prototype != usual) {
        return Shape.root(prototype, BoundFunction.class);
      }
      Properties known = realm.attachment(Properties.class);
      return (known != null ? known : realm.attach(Properties.class, new Properties(usual))).shape;
    }

    @Override
    public boolean covers(Object key) {
      return "length".equals(key) || "name".equals(key);
    }

    @Override
    public void defineOn(JsObject function) {
      ((BoundFunction) function).defineLengthAndName();
    }
  }

  /** The fixed-arity entries make no array when few arguments are bound. */
  private static final class Forward extends Code {
    @Override
    public Object callN(JsFunction callee, Object self, Object[] rest) {
      BoundFunction bound = (BoundFunction) callee;
      return bound.target.apply(bound.receiver, bound.followedBy(rest));
    }

    @Override
    public Object call0(JsFunction callee, Object self) {
      BoundFunction bound = (BoundFunction) callee;
      return switch (bound.arguments.length) {
        case 0 -> bound.target.call(bound.receiver);
        case 1 -> bound.target.call(bound.receiver, bound.arguments[0]);
        default -> super.call0(callee, self);
      };
    }

    @Override
    public Object call1(JsFunction callee, Object self, Object a) {
      BoundFunction bound = (BoundFunction) callee;
      return switch (bound.arguments.length) {
        case 0 -> bound.target.call(bound.receiver, a);
        case 1 -> bound.target.call(bound.receiver, bound.arguments[0], a);
        default -> super.call1(callee, self, a);
      };
    }

    @Override
    public Object call2(JsFunction callee, Object self, Object a, Object b) {
      BoundFunction bound = (BoundFunction) callee;
      return switch (bound.arguments.length) {
        case 0 -> bound.target.call(bound.receiver, a, b);
        case 1 -> bound.target.call(bound.receiver, bound.arguments[0], a, b);
        default -> super.call2(callee, self, a, b);
      };
    }

    @Override
    public Object call3(JsFunction callee, Object self, Object a, Object b, Object c) {
      BoundFunction bound = (BoundFunction) callee;
      return bound.arguments.length == 0
          ? bound.target.call(bound.receiver, a, b, c)
          : super.call3(callee, self, a, b, c);
    }

    @Override
    public JsObject construct(JsFunction callee, JsFunction newTarget, Object[] rest) {
      BoundFunction bound = (BoundFunction) callee;
      JsFunction target = bound.target;
      return target.code.construct(
          target, newTarget == bound ? target : newTarget, bound.followedBy(rest));
    }
  }
}
