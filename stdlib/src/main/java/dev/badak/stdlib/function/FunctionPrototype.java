package dev.badak.stdlib.function;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.exotic.BoundFunction;
import dev.badak.runtime.object.Code;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Oddball;
import java.util.Arrays;

/**
 * ECMA-262 #sec-properties-of-the-function-prototype-object. The hidden ones are intrinsics, which
 * both tiers recognise.
 */
final class FunctionPrototype {

  private FunctionPrototype() {}

  /** ECMA-262 #sec-function.prototype.apply */
  @Builtin(name = "apply", length = 2, kind = Builtin.Kind.HIDDEN)
  static Object apply(Realm realm, Object self, Object receiver, Object arguments) {
    JsFunction function = JsFunction.cast(self);
    return Oddball.isNullish(arguments)
        ? function.call(receiver)
        : function.apply(receiver, Access.listFromArrayLike(arguments));
  }

  /** ECMA-262 #sec-function.prototype.bind */
  @Builtin(name = "bind", length = 1)
  static JsFunction bind(Realm realm, Object self, Object[] arguments) {
    if (!(self instanceof JsFunction target)) {
      throw Errors.typeError("Bind must be called on a function");
    }
    return new BoundFunction(realm, target, Code.arg(arguments, 0), rest(arguments));
  }

  /** ECMA-262 #sec-function.prototype.call */
  @Builtin(name = "call", length = 1, kind = Builtin.Kind.HIDDEN)
  static Object call(Realm realm, Object self, Object[] arguments) {
    JsFunction function = JsFunction.cast(self);
    return switch (arguments.length) {
      case 0, 1 -> function.call(Code.arg(arguments, 0));
      case 2 -> function.call(arguments[0], arguments[1]);
      case 3 -> function.call(arguments[0], arguments[1], arguments[2]);
      default -> function.apply(arguments[0], rest(arguments));
    };
  }

  /** ECMA-262 #sec-function.prototype.tostring */
  @Builtin(name = "toString")
  static String toText(Realm realm, Object self) {
    if (self instanceof JsFunction function) {
      return function.sourceText();
    }
    throw Errors.typeError("Function.prototype.toString requires that 'this' be a Function");
  }

  /** ECMA-262 #sec-function.prototype-%symbol.hasinstance% */
  @Builtin(name = "@@hasInstance", length = 1, kind = Builtin.Kind.HIDDEN)
  static boolean hasInstance(Realm realm, Object self, Object value) {
    return self instanceof JsFunction function && function.isInstance(value);
  }

  /** ECMA-262 #sec-%throwtypeerror% */
  @Builtin(name = "", kind = Builtin.Kind.HIDDEN)
  static void throwTypeError(Realm realm, Object self) {
    throw Errors.typeError(
        "'caller', 'callee', and 'arguments' properties may not be accessed on strict mode"
            + " functions or the arguments objects for calls to them");
  }

  private static Object[] rest(Object[] arguments) {
    return arguments.length <= 1
        ? Code.NO_ARGUMENTS
        : Arrays.copyOfRange(arguments, 1, arguments.length);
  }
}
