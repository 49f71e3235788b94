package dev.badak.compiler.pass;

import static java.util.Objects.requireNonNull;

import dev.badak.compiler.ir.BasicBlock;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Value;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.value.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Unboxes the phis that only ever hold ints, numbers or booleans, so that loops allocate nothing.
 *
 * <pre>
 *   i = phi(0, next); next = to_int(i) + 1   =&gt;   i: int = phi(0, next); next = i + 1
 * </pre>
 *
 * A variable that enters a loop with an unknown value, and gets only numbers inside, is guessed to
 * be a number from the start: one check before the loop stands in for boxing on every iteration.
 * The builder leaves the inputs of phis unconverted; afterwards each has its phi's representation.
 */
final class RepresentationSelection implements Pass {
  @Override
  public void run(Graph graph) {
    List<Value> open = new ArrayList<>();
    for (BasicBlock block : graph.blocks) {
      for (Value phi : block.phis) {
        if (phi.rep == Rep.REFERENCE) {
          phi.rep = Rep.VOID;
          open.add(phi);
        }
      }
    }
    if (graph.uses(Option.REPRESENTATION_SELECTION)) {
      solve(open);
    } else {
      open.forEach(phi -> phi.rep = Rep.REFERENCE);
    }
    boolean[] unboxed = new boolean[graph.valueCount()];
    for (Value phi : open) {
      phi.setRep(phi.rep);
      unboxed[phi.id] = phi.rep != Rep.REFERENCE;
    }
    for (BasicBlock block : graph.blocks) {
      adaptUsers(graph, block, unboxed);
    }
    for (BasicBlock block : graph.blocks) {
      block.phis.forEach(phi -> convertInputs(graph, block, phi));
      block.entryCheck = null;
    }
    graph.applyReplacements();
    new PhiElimination().run(graph);
  }

  /** Widens from VOID, which here means that nothing is known yet, until nothing changes. */
  private static void solve(List<Value> open) {
    boolean changed = true;
    while (changed) {
      changed = false;
      for (Value phi : open) {
        Rep rep = phi.rep;
        for (int i = 0; i < phi.inputs.length; i++) {
          rep = isGuessed(phi, i) ? rep : join(rep, unboxed(phi.inputs[i]).rep);
        }
        rep = rep == Rep.BOOLEAN && isGuessed(phi, 0) ? Rep.REFERENCE : rep;
        changed |= rep != phi.rep;
        phi.rep = rep;
      }
      for (int i = 0; i < open.size() && !changed; i++) {
        if (open.get(i).rep == Rep.VOID) {
          open.get(i).rep = Rep.REFERENCE;
          changed = true;
        }
      }
    }
  }

  private static boolean isGuessed(Value phi, int index) {
    Value input = unboxed(phi.inputs[index]);
    return index == 0
        && requireNonNull(phi.block).entryCheck != null
        && input.rep == Rep.REFERENCE
        && input.type == Object.class
        && !input.isConstant()
        && !input.isString
        && (input.op != Op.PHI
            || Arrays.stream(input.inputs)
                .noneMatch(v -> v.isConstant() && v.rep == Rep.REFERENCE));
  }

  private static Rep join(Rep a, Rep b) {
    if (a == b || a == Rep.VOID || b == Rep.VOID) {
      return a == Rep.VOID ? b : a;
    }
    return a.isNumber() && b.isNumber() ? Rep.DOUBLE : Rep.REFERENCE;
  }

  private static Value unboxed(Value value) {
    return value.op == Op.BOX ? value.inputs[0] : value;
  }

  private static void adaptUsers(Graph graph, BasicBlock block, boolean[] unboxed) {
    List<Value> before = List.copyOf(block.values);
    block.values.clear();
    for (Value user : before) {
      for (int i = 0; i < user.inputs.length; i++) {
        Value input = user.inputs[i];
        if (unboxed[input.id] && !takesUnboxed(user, input)) {
          user.inputs[i] = graph.newValue(Op.BOX, Object.class, Effect.NONE, null, input);
          user.inputs[i].block = block;
          block.values.add(user.inputs[i]);
        }
      }
      block.values.add(user);
    }
  }

  /** Simplifies a conversion whose input has been unboxed; false if the user needs an object. */
  private static boolean takesUnboxed(Value user, Value input) {
    boolean numeric = user.op == Op.TO_INT || user.op == Op.TO_DOUBLE || user.op == Op.TRUNCATE;
    if (!(numeric && input.rep.isNumber()) && user.op != Op.TO_BOOLEAN) {
      return false;
    }
    if (user.rep == input.rep) {
      user.replacement = input;
    } else if (user.op != Op.TO_INT) {
      user.check = null;
      user.effect = Effect.NONE;
    }
    return true;
  }

  private static void convertInputs(Graph graph, BasicBlock block, Value phi) {
    for (int i = 0; i < phi.inputs.length; i++) {
      Value input =
          phi.rep == Rep.REFERENCE ? phi.inputs[i].resolved() : unboxed(phi.inputs[i]).resolved();
      if (input.rep != phi.rep && input.isConstant()) {
        input =
            phi.rep == Rep.REFERENCE
                ? graph.boxed(input)
                : graph.constant(Numbers.unbox(requireNonNull(input.data)));
      } else if (input.rep != phi.rep) {
        boolean guessed = input.rep == Rep.REFERENCE;
        Op op = phi.rep == Rep.REFERENCE ? Op.BOX : phi.rep == Rep.INT ? Op.TO_INT : Op.TO_DOUBLE;
        input = graph.newValue(op, phi.type, guessed ? Effect.CHECKS : Effect.NONE, null, input);
        input.check = guessed ? requireNonNull(block.entryCheck) : null;
        input.block = block.predecessors.get(i);
        input.block.values.add(input.block.values.size() - 1, input);
      }
      phi.inputs[i] = input;
    }
  }
}
