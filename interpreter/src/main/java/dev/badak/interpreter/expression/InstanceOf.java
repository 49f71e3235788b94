package dev.badak.interpreter.expression;

import static java.util.Objects.requireNonNull;

import dev.badak.interpreter.execution.Closure;
import dev.badak.interpreter.execution.Expr;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.builtin.BuiltinFunction;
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
  public @Nullable JsFunction type;

  public boolean sawOther;
  private @Nullable Ordinary ordinary;

  /** Where a constructor has the built-in, unchangeable test, and the prototype to test for. */
  public record Ordinary(Lookup hasInstance, Lookup prototype) {
    /** Null if the test is no longer the ordinary one. */
    public @Nullable JsObject expected() {
      return hasInstance.valid().holds()
              && prototype.valid().holds()
              && requireNonNull(prototype.cell()).value instanceof JsObject object
          ? object
          : null;
    }
  }

  public InstanceOf(int position, Expr value, Expr type) {
    super(position, value, type);
  }

  /** Null if testing for the type takes more than a walk up the prototype chain. */
  public static @Nullable Ordinary ordinaryTest(JsFunction type) {
    if (!type.isConstructor() || !(type instanceof Closure || type instanceof BuiltinFunction)) {
      return null;
    }
    type.becomeDictionary();
    Lookup prototype = Lookup.from(type, "prototype");
    Lookup test = Lookup.from(type, Symbol.HAS_INSTANCE);
    Cell cell = test == null ? null : test.cell();
    return prototype != null
            && prototype.cell() != null
            && test != null
            && cell != null
            && !cell.has(Attributes.WRITABLE | Attributes.CONFIGURABLE)
            && cell.value == type.realm.intrinsic(Intrinsic.FUNCTION_HAS_INSTANCE)
        ? new Ordinary(test, prototype)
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
    if (type == null && !sawOther && right instanceof JsFunction function) {
      type = function;
      ordinary = ordinaryTest(function);
    }
    JsObject prototype = right == type && ordinary != null ? ordinary.expected() : null;
    if (prototype != null) {
      return JsFunction.inherits(value, prototype);
    }
    sawOther = true;
    return TypeTests.instanceOf(value, right);
  }
}
