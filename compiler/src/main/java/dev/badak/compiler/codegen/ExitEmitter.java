package dev.badak.compiler.codegen;

import dev.badak.compiler.code.Bailout;
import dev.badak.compiler.code.CompiledFunction;
import dev.badak.compiler.code.ExitPoint;
import dev.badak.compiler.code.FrameRecipe;
import dev.badak.compiler.ir.Check;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.runtime.value.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Emits the exits, after the body and outside its exception ranges. A failed check jumps to a stub
 * that pushes its number; all the stubs of one frame state share the code that passes its values.
 */
final class ExitEmitter {
  private static final String BAILOUT = Type.getInternalName(Bailout.class);
  private static final Routine LEAVE = new Routine(CompiledFunction.class, "leave", Effect.ANY);
  private static final Routine RESUME = new Routine(Bailout.class, "resume", Effect.ANY);
  private static final Routine RESUME_IN = new Routine(Bailout.class, "resumeIn", Effect.ANY);

  /**
   * {@code catches} marks a stub that is an exception handler, and so starts with a value to drop.
   */
  private record Stub(Check check, boolean catches, Label label) {}

  private final MethodVisitor out;
  private final ValueEmitter values;
  private final boolean fromFrame;
  private final Map<FrameState, List<Stub>> stubs = new LinkedHashMap<>();

  ExitEmitter(MethodVisitor out, ValueEmitter values, boolean fromFrame) {
    this.out = out;
    this.values = values;
    this.fromFrame = fromFrame;
  }

  Label labelOf(Check check, boolean catches) {
    List<Stub> ofState = stubs.computeIfAbsent(check.state(), _ -> new ArrayList<>());
    if (ofState.isEmpty()
        || ofState.getLast().check != check
        || ofState.getLast().catches != catches) {
      ofState.add(new Stub(check, catches, new Label()));
    }
    return ofState.getLast().label;
  }

  boolean isEmpty() {
    return stubs.isEmpty();
  }

  List<ExitPoint> emitAll() {
    List<ExitPoint> exits = new ArrayList<>();
    Label finish = new Label();
    stubs.forEach(
        (state, ofState) -> {
          Map<Value, FrameRecipe.Passed> passed = passedValues(state);
          FrameRecipe recipe =
              new FrameRecipe(
                  state,
                  value ->
                      !value.isConstant()
                          ? passed.get(value)
                          : value.data instanceof Double number ? Numbers.box(number) : value.data);
          Label shared = new Label();
          for (Stub stub : ofState) {
            out.visitLabel(stub.label);
            if (stub.catches) {
              out.visitInsn(Opcodes.POP);
            }
            out.visitVarInsn(Opcodes.ALOAD, 0);
            Constants.pushInt(out, exits.size());
            exits.add(new ExitPoint(stub.check, recipe));
            if (stub != ofState.getLast()) {
              out.visitJumpInsn(Opcodes.GOTO, shared);
            }
          }
          out.visitLabel(shared);
          values.invoke(LEAVE);
          pass(List.copyOf(passed.keySet()));
          out.visitJumpInsn(Opcodes.GOTO, finish);
        });
    if (!exits.isEmpty()) {
      out.visitLabel(finish);
      if (fromFrame) {
        out.visitVarInsn(Opcodes.ALOAD, 1);
      }
      values.invoke(fromFrame ? RESUME_IN : RESUME);
      out.visitInsn(Opcodes.ARETURN);
    }
    return exits;
  }

  /** Each value once, with those of one representation together. */
  private static Map<Value, FrameRecipe.Passed> passedValues(FrameState state) {
    List<Value> live = new ArrayList<>();
    state.forEachValue(
        value -> {
          if (!value.isConstant()) {
            live.add(value);
          }
        });
    live.sort((a, b) -> a.rep.compareTo(b.rep));
    Map<Value, FrameRecipe.Passed> passed = new LinkedHashMap<>();
    live.forEach(value -> passed.putIfAbsent(value, new FrameRecipe.Passed(passed.size())));
    return passed;
  }

  private void pass(List<Value> live) {
    int next = 0;
    while (next < live.size()) {
      Rep rep = live.get(next).rep;
      int limit = Math.min(live.size(), next + (rep == Rep.BOOLEAN ? 1 : Bailout.BATCH));
      StringBuilder descriptor = new StringBuilder("(");
      for (; next < limit && live.get(next).rep == rep; next++) {
        values.push(live.get(next));
        descriptor.append(rep.type.descriptorString());
      }
      out.visitMethodInsn(
          Opcodes.INVOKEVIRTUAL, BAILOUT, "add", descriptor + ")L" + BAILOUT + ";", false);
    }
  }
}
