package dev.badak.compiler.codegen;

import static java.util.Objects.requireNonNull;

import dev.badak.compiler.code.FastPaths;
import dev.badak.compiler.ir.Condition;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Member;
import dev.badak.compiler.ir.Op;
import dev.badak.compiler.ir.Primitive;
import dev.badak.compiler.ir.Rep;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Value;
import dev.badak.runtime.value.Numbers;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Emits the bytecode that leaves a value on the operand stack, or that jumps on one. */
final class ValueEmitter {
  private static final Routine BOX_INT =
      Routine.known(Integer.class, "valueOf", Effect.NONE, Integer.class, int.class);
  private static final Routine BOX_BOOLEAN =
      Routine.known(Boolean.class, "valueOf", Effect.NONE, Boolean.class, boolean.class);
  private static final Routine BOX_DOUBLE =
      Routine.known(Numbers.class, "box", Effect.NONE, Object.class, double.class);
  private static final Routine INT_VALUE = new Routine(Integer.class, "intValue", Effect.NONE);

  private static final Routine WRAP = new Routine(Numbers.class, "toInt32", Effect.NONE);
  private static final Routine TRUNCATE = new Routine(FastPaths.class, "truncate", Effect.NONE);
  private static final Routine UNSIGNED = new Routine(FastPaths.class, "unsigned", Effect.NONE);

  private static final Routine TRUTHY_NUMBER =
      new Routine(FastPaths.class, "truthyNumber", Effect.NONE);

  private final MethodVisitor out;
  private final Schedule schedule;
  private final Locals locals;
  private final Constants constants;

  ValueEmitter(MethodVisitor out, Schedule schedule, Locals locals, Constants constants) {
    this.out = out;
    this.schedule = schedule;
    this.locals = locals;
    this.constants = constants;
  }

  void push(Value value) {
    if (value.isConstant()) {
      constants.push(out, value);
    } else if (schedule.isOnStack(value)) {
      compute(value);
    } else {
      out.visitVarInsn(opcode(value.rep.type, Opcodes.ILOAD), locals.of(value));
    }
  }

  /** Pushes the value, with a cast if the verifier does not know it to be of the type. */
  void push(Value value, Class<?> type) {
    push(value);
    if (!type.isPrimitive() && !type.isAssignableFrom(value.type)) {
      out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(type));
    }
  }

  /** Takes the value from the stack into its local, or drops it. */
  void store(Value value) {
    if (schedule.isUsed(value)) {
      out.visitVarInsn(opcode(value.rep.type, Opcodes.ISTORE), locals.of(value));
    } else if (value.rep != Rep.VOID) {
      out.visitInsn(value.rep == Rep.DOUBLE || value.rep == Rep.LONG ? Opcodes.POP2 : Opcodes.POP);
    }
  }

  /** Does the value's own work, any check that it needs having been passed. */
  void compute(Value value) {
    Value[] in = value.inputs;
    switch (value.op) {
      case PRIMITIVE -> {
        for (Value input : in) {
          push(input);
        }
        out.visitInsn(((Primitive) requireNonNull(value.data)).opcode);
      }
      case COMPARE, NOT, IN_BOUNDS -> materialize(value);
      case INSTANCE_OF -> instanceOf(in[0], (Class<?>) requireNonNull(value.data));
      case BOX ->
          call(
              in[0].rep == Rep.INT ? BOX_INT : in[0].rep == Rep.DOUBLE ? BOX_DOUBLE : BOX_BOOLEAN,
              in);
      case TO_INT -> toInt(in[0]);
      case TO_DOUBLE -> {
        push(in[0]);
        out.visitInsn(Opcodes.I2D);
      }
      case TRUNCATE -> call(in[0].rep == Rep.DOUBLE ? WRAP : TRUNCATE, in);
      case UNSIGNED -> call(UNSIGNED, in);
      case TO_BOOLEAN -> {
        if (in[0].rep == Rep.INT) {
          materialize(value);
        } else {
          call(in[0].rep == Rep.DOUBLE ? TRUTHY_NUMBER : (Routine) requireNonNull(value.data), in);
        }
      }
      case CAST, CHECK_CLASS -> push(in[0], value.type);
      case GET_FIELD, PUT_FIELD -> accessField(value, (Member) requireNonNull(value.data));
      case ARRAY_LOAD, ARRAY_STORE, ARRAY_LENGTH ->
          accessArray(value, (Class<?>) requireNonNull(value.data));
      case NEW_ARRAY -> newArray(value.type.getComponentType(), in);
      case NEW -> {
        out.visitTypeInsn(Opcodes.NEW, Type.getInternalName(value.type));
        out.visitInsn(Opcodes.DUP);
        call((Routine) requireNonNull(value.data), in);
      }
      case CALL, EXACT -> call((Routine) requireNonNull(value.data), in);
      default -> throw new IllegalStateException(value.op + " has no result to compute");
    }
  }

  private void toInt(Value input) {
    if (input.rep == Rep.REFERENCE) {
      call(INT_VALUE, input);
    } else {
      push(input);
      out.visitInsn(Opcodes.D2I);
    }
  }

  private void accessField(Value access, Member field) {
    push(access.inputs[0], field.owner());
    if (access.op == Op.PUT_FIELD) {
      push(access.inputs[1], field.type());
    }
    out.visitFieldInsn(
        access.op == Op.PUT_FIELD ? Opcodes.PUTFIELD : Opcodes.GETFIELD,
        Type.getInternalName(field.owner()),
        field.name(),
        field.type().descriptorString());
  }

  private void accessArray(Value access, Class<?> arrayType) {
    push(access.inputs[0], arrayType);
    for (int i = 1; i < access.inputs.length; i++) {
      push(access.inputs[i]);
    }
    out.visitInsn(
        access.op == Op.ARRAY_LENGTH
            ? Opcodes.ARRAYLENGTH
            : opcode(
                arrayType.getComponentType(),
                access.op == Op.ARRAY_LOAD ? Opcodes.IALOAD : Opcodes.IASTORE));
  }

  private void newArray(Class<?> element, Value[] values) {
    Constants.pushInt(out, values.length);
    if (element.isPrimitive()) {
      out.visitIntInsn(
          Opcodes.NEWARRAY,
          element == int.class
              ? Opcodes.T_INT
              : element == byte.class ? Opcodes.T_BYTE : Opcodes.T_DOUBLE);
    } else {
      out.visitTypeInsn(Opcodes.ANEWARRAY, Type.getInternalName(element));
    }
    for (int i = 0; i < values.length; i++) {
      if (!values[i].isConstant() || values[i].data != null) {
        out.visitInsn(Opcodes.DUP);
        Constants.pushInt(out, i);
        push(values[i]);
        out.visitInsn(opcode(element, Opcodes.IASTORE));
      }
    }
  }

  void call(Routine routine, Value... arguments) {
    pushArguments(routine, arguments);
    invoke(routine);
  }

  void pushArguments(Routine routine, Value[] arguments) {
    for (int i = 0; i < arguments.length; i++) {
      push(arguments[i], routine.signature().parameters().get(i));
    }
  }

  void invoke(Routine routine) {
    if (routine.name.equals(Routine.BODY)) {
      out.visitMethodInsn(
          Opcodes.INVOKESTATIC,
          constants.className,
          routine.name,
          routine.signature().descriptor(),
          false);
    } else {
      invoke(out, routine);
    }
  }

  static void invoke(MethodVisitor out, Routine routine) {
    Routine.Signature signature = routine.signature();
    int opcode =
        routine.name.equals(Routine.CONSTRUCTOR)
            ? Opcodes.INVOKESPECIAL
            : signature.isStatic() ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
    out.visitMethodInsn(
        opcode, Type.getInternalName(routine.owner), routine.name, signature.descriptor(), false);
  }

  void instanceOf(Value value, Class<?> type) {
    push(value);
    out.visitTypeInsn(Opcodes.INSTANCEOF, Type.getInternalName(type));
  }

  private void materialize(Value test) {
    Label isFalse = new Label();
    Label end = new Label();
    jumpOn(test, false, isFalse);
    out.visitInsn(Opcodes.ICONST_1);
    out.visitJumpInsn(Opcodes.GOTO, end);
    out.visitLabel(isFalse);
    out.visitInsn(Opcodes.ICONST_0);
    out.visitLabel(end);
  }

  /** Jumps if the boolean is as {@code wanted}, and otherwise falls through. */
  void jump(Value condition, boolean wanted, Label target) {
    if (schedule.isOnStack(condition) && isTest(condition)) {
      jumpOn(condition, wanted, target);
    } else {
      push(condition);
      out.visitJumpInsn(wanted ? Opcodes.IFNE : Opcodes.IFEQ, target);
    }
  }

  private static boolean isTest(Value value) {
    return value.op == Op.COMPARE
        || value.op == Op.NOT
        || value.op == Op.IN_BOUNDS
        || (value.op == Op.TO_BOOLEAN && value.inputs[0].rep == Rep.INT);
  }

  private void jumpOn(Value test, boolean wanted, Label target) {
    Value[] in = test.inputs;
    switch (test.op) {
      case NOT -> jump(in[0], !wanted, target);
      case TO_BOOLEAN -> {
        push(in[0]);
        out.visitJumpInsn(wanted ? Opcodes.IFNE : Opcodes.IFEQ, target);
      }
      case IN_BOUNDS -> {
        Label outside = wanted ? new Label() : target;
        push(in[0]);
        out.visitJumpInsn(Opcodes.IFLT, outside);
        compare(Condition.LESS, in[0], in[1], wanted, target);
        if (wanted) {
          out.visitLabel(outside);
        }
      }
      default -> compare((Condition) requireNonNull(test.data), in[0], in[1], wanted, target);
    }
  }

  private void compare(Condition condition, Value left, Value right, boolean wanted, Label target) {
    push(left);
    boolean againstNothing =
        right.isConstant()
            && (right.data == null || (right.rep == Rep.INT && right.data.equals(0)));
    if (!againstNothing) {
      push(right);
    }
    if (left.rep == Rep.REFERENCE) {
      out.visitJumpInsn(
          againstNothing
              ? (wanted ? Opcodes.IFNULL : Opcodes.IFNONNULL)
              : (wanted ? Opcodes.IF_ACMPEQ : Opcodes.IF_ACMPNE),
          target);
      return;
    }
    int opcode =
        switch (condition) {
          case EQUAL -> wanted ? Opcodes.IFEQ : Opcodes.IFNE;
          case LESS -> wanted ? Opcodes.IFLT : Opcodes.IFGE;
          case GREATER -> wanted ? Opcodes.IFGT : Opcodes.IFLE;
          case LESS_EQUAL -> wanted ? Opcodes.IFLE : Opcodes.IFGT;
          case GREATER_EQUAL -> wanted ? Opcodes.IFGE : Opcodes.IFLT;
        };
    if (left.rep == Rep.DOUBLE) {
      // A NaN must make the condition false.
      out.visitInsn(
          condition == Condition.LESS || condition == Condition.LESS_EQUAL
              ? Opcodes.DCMPG
              : Opcodes.DCMPL);
    } else if (left.rep == Rep.LONG) {
      out.visitInsn(Opcodes.LCMP);
    } else if (!againstNothing) {
      opcode += Opcodes.IF_ICMPEQ - Opcodes.IFEQ;
    }
    out.visitJumpInsn(opcode, target);
  }

  private static int opcode(Class<?> type, int forInts) {
    return Type.getType(type).getOpcode(forInts);
  }
}
