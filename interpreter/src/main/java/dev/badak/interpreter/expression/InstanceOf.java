package dev.badak.interpreter.expression;

import static java.util.Objects.requireNonNull;

import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Cell;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Lookup;
import dev.badak.runtime.operation.TypeTests;
import dev.badak.runtime.value.Symbol;
import org.jspecify.annotations.Nullable;

/** {@code value instanceof type}, which remembers an ordinary constructor and its prototype. */
public final class InstanceOf extends Operation {
  /** The right operand, while it has always been the same function. */
  public @Nullable Closure type;

  public boolean sawOther;
  private @Nullable Lookup hasInstance;

  public InstanceOf(int position, Expr value, Expr type) {
    super(position, value, type);
  }

  /** The lookup that finds the built-in, unchangeable {@code Symbol.hasInstance}, if it does. */
  public static @Nullable Lookup ordinaryTest(Closure type) {
    if (!type.isConstructor() || type.prototypeLookup().cell() == null) {
      return null;
    }
    Lookup lookup = Lookup.from(type, Symbol.HAS_INSTANCE);
    Cell cell = lookup == null ? null : lookup.cell();
    return cell != null
            && !cell.has(Attributes.WRITABLE | Attributes.CONFIGURABLE)
            && cell.value == type.realm.intrinsic(Intrinsic.FUNCTION_HAS_INSTANCE)
        ? lookup
        : null;
  }

  @Override
  protected Object execute(Frame frame) {
    Object value = first.eval(frame);
    Object right = second.eval(frame);
    frame.position = position;
    return apply(value, right);
  }

  @Override
  public Object apply(Object value, Object right) {
    if (type == null && !sawOther && right instanceof Closure closure) {
      type = closure;
      hasInstance = ordinaryTest(closure);
    }
    if (type != null
        && right == type
        && hasInstance != null
        && hasInstance.valid().holds()
        && requireNonNull(type.prototypeLookup().cell()).value instanceof JsObject prototype) {
      return JsFunction.inherits(value, prototype);
    }
    sawOther = true;
    return TypeTests.instanceOf(value, right);
  }
}
