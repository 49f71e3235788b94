package dev.badak.compiler.pass;

import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Exact;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Primitive;
import dev.badak.compiler.ir.Value;
import dev.badak.runtime.option.Option;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lets a sum wrap around where only its low 32 bits are used.
 *
 * <pre>
 *   (exact(a + b) - c) &amp; m   =&gt;   (a + b - c) &amp; m
 * </pre>
 *
 * A frame state counts as a use of the whole value, since the interpreter would go on with it.
 */
final class OverflowCheckElimination implements Pass {
  @Override
  public void run(Graph graph) {
    if (!graph.uses(Option.OVERFLOW_ELIMINATION)) {
      return;
    }
    boolean[] needsAllBits = new boolean[graph.valueCount()];
    for (BasicBlock block : graph.blocks) {
      block.phis.forEach(phi -> markInputs(phi, needsAllBits));
    }
    Set<FrameState> states = new HashSet<>();
    // Users come after what they use, so each value's uses are all known when it is reached.
    for (BasicBlock block : graph.blocks.reversed()) {
      for (Value value : block.values.reversed()) {
        Primitive wrapping =
            value.op == Op.EXACT && !needsAllBits[value.id] ? wrappingForm(value) : null;
        if (wrapping != null) {
          value.op = Op.PRIMITIVE;
          value.data = wrapping;
          value.effect = Effect.NONE;
          value.check = null;
        } else if (!truncates(value)) {
          markInputs(value, needsAllBits);
        }
        if (value.check != null && states.add(value.check.state())) {
          value.check.state().forEachValue(held -> needsAllBits[held.id] = true);
        }
      }
    }
  }

  private static void markInputs(Value user, boolean[] needsAllBits) {
    for (Value input : user.inputs) {
      needsAllBits[input.id] = true;
    }
  }

  private static @Nullable Primitive wrappingForm(Value exact) {
    return exact.data == Exact.ADD
        ? Primitive.IADD
        : exact.data == Exact.SUBTRACT ? Primitive.ISUB : null;
  }

  /**
   * The builder gives these operators an exact sum only as an operand that the language truncates.
   */
  private static boolean truncates(Value value) {
    return value.op == Op.TRUNCATE
        || (value.op == Op.PRIMITIVE
            && switch ((Primitive) requireNonNull(value.data)) {
              case ISHL, ISHR, IUSHR, IAND, IOR, IXOR -> true;
              default -> false;
            });
  }
}
