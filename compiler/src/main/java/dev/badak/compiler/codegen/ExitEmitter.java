package dev.badak.compiler.codegen;

import dev.badak.compiler.code.Bailout;
import dev.badak.compiler.code.CompiledFunction;
import dev.badak.compiler.code.ExitPoint;
import dev.badak.compiler.code.FrameRecipe;
import dev.badak.compiler.ir.Check;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.interpreter.execution.Frame;
import dev.badak.runtime.value.Numbers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Emits the exits, after the body and outside its exception ranges. A failed check jumps to a stub
 * that pushes its number. All the stubs of one frame state share one call, which passes the live
 * values to an outlined method; HotSpot's first compiler would otherwise spend more time on the
 * exits than on the body.
 */
final class ExitEmitter {
  /** The static field that holds the generated class's one instance. */
  static final String INSTANCE = "instance";

  private static final String BAILOUT = Type.getInternalName(Bailout.class);
  private static final Routine LEAVE = new Routine(CompiledFunction.class, "leave", Effect.ANY);
  private static final Routine RESUME = new Routine(Bailout.class, "resume", Effect.ANY);
  private static final Routine RESUME_IN = new Routine(Bailout.class, "resumeIn", Effect.ANY);

  /** So many doubles still fit the 255 words of a method's parameters. */
  private static final int MAX_PASSED = 120;

  /** HotSpot's first compiler inlines a method up to this size, even if it has never run. */
  private static final int INLINED_SIZE = 35;

  /**
   * {@code catches} marks a stub that is an exception handler, and so starts with a value to drop.
   */
  private record Stub(Check check, boolean catches, Label label) {}

  private final ClassWriter owner;
  private final String className;
  private final MethodVisitor out;
  private final ValueEmitter values;
  private final boolean fromFrame;
  private final Map<FrameState, List<Stub>> stubs = new LinkedHashMap<>();
  private final Set<String> outlined = new HashSet<>();

  ExitEmitter(
      ClassWriter owner,
      String className,
      MethodVisitor out,
      ValueEmitter values,
      boolean fromFrame) {
    this.owner = owner;
    this.className = className;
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

  List<ExitPoint> emitAll(@Nullable ShadowEmitter shadow) {
    List<ExitPoint> exits = new ArrayList<>();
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
            Constants.pushInt(out, exits.size());
            exits.add(new ExitPoint(stub.check, recipe));
            if (stub != ofState.getLast()) {
              out.visitJumpInsn(Opcodes.GOTO, shared);
            }
          }
          out.visitLabel(shared);
          if (shadow != null) {
            shadow.leave();
          }
          pass(List.copyOf(passed.keySet()));
          out.visitInsn(Opcodes.ARETURN);
        });
    return exits;
  }

  /** Each value once, with those of one representation together so that few signatures arise. */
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

  /** The first call takes the exit's number; any further one takes the bailout. */
  private void pass(List<Value> live) {
    int start = 0;
    do {
      List<Value> batch = live.subList(start, Math.min(live.size(), start + MAX_PASSED));
      boolean first = start == 0;
      start += MAX_PASSED;
      boolean last = start >= live.size();
      StringBuilder descriptor = new StringBuilder(first ? "(I" : "(L" + BAILOUT + ";");
      for (Value value : batch) {
        values.push(value);
        descriptor.append(value.rep.type.descriptorString());
      }
      if (last && fromFrame) {
        out.visitVarInsn(Opcodes.ALOAD, 1);
        descriptor.append(Frame.class.descriptorString());
      }
      String signature =
          descriptor
              .append(')')
              .append((last ? Object.class : Bailout.class).descriptorString())
              .toString();
      out.visitMethodInsn(Opcodes.INVOKESTATIC, className, "exit", signature, false);
      if (outlined.add(signature)) {
        outline(signature, batch, first, last);
      }
    } while (start < live.size());
  }

  private void outline(String signature, List<Value> batch, boolean first, boolean last) {
    MethodVisitor method =
        owner.visitMethod(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC, "exit", signature, null, null);
    int local = 1;
    if (first) {
      method.visitFieldInsn(
          Opcodes.GETSTATIC, className, INSTANCE, CompiledFunction.class.descriptorString());
      method.visitVarInsn(Opcodes.ILOAD, 0);
      ValueEmitter.invoke(method, LEAVE);
    } else {
      method.visitVarInsn(Opcodes.ALOAD, 0);
    }
    for (Value value : batch) {
      Type type = Type.getType(value.rep.type);
      method.visitVarInsn(type.getOpcode(Opcodes.ILOAD), local);
      method.visitMethodInsn(
          Opcodes.INVOKEVIRTUAL,
          BAILOUT,
          "add",
          "(" + type.getDescriptor() + ")L" + BAILOUT + ";",
          false);
      local += type.getSize();
    }
    if (last && fromFrame) {
      method.visitVarInsn(Opcodes.ALOAD, local);
    }
    if (last) {
      ValueEmitter.invoke(method, fromFrame ? RESUME_IN : RESUME);
    }
    for (int size = 4 * batch.size(); size <= INLINED_SIZE; size++) {
      method.visitInsn(Opcodes.NOP);
    }
    method.visitInsn(Opcodes.ARETURN);
    method.visitMaxs(0, 0);
  }
}
