package dev.badak.runtime.exotic;

import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.TypeTests;
import java.util.Arrays;

/** ECMA-262 #sec-bound-function-exotic-objects */
public final class BoundFunction extends JsFunction {
  private static final Code FORWARD = new Forward();

  public final JsFunction target;
  public final Object receiver;

  /** The leading arguments. Nothing changes the array. */
  public final Object[] arguments;

  public BoundFunction(Realm realm, JsFunction target, Object receiver, Object[] arguments) {
    super(target.getPrototypeOf(), realm, FORWARD);
    this.target = target;
    this.receiver = receiver;
    this.arguments = arguments;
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
