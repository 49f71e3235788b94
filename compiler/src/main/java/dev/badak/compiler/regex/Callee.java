package dev.badak.compiler.regex;

import dev.badak.stdlib.regex.Program;
import dev.badak.stdlib.regex.Subjects;
import dev.badak.stdlib.regex.Trail;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The methods that a compiled pattern calls. Those of the matcher hold its semantics. */
enum Callee {
  LOOKUP(MethodHandles.class, "lookup"),
  CLASS_DATA(
      MethodHandles.class, "classData", MethodHandles.Lookup.class, String.class, Class.class),
  MIN(Math.class, "min", int.class, int.class),
  CHAR_AT(String.class, "charAt", int.class),
  STARTS_WITH(String.class, "startsWith", String.class, int.class),
  SPLITS_PAIR(Subjects.class, "splitsPair", String.class, int.class, int.class, int.class),
  IS_LINE_TERMINATOR(Subjects.class, "isLineTerminator", char.class),
  IS_BOUNDARY(
      Subjects.class, "isBoundary", String.class, int.class, int.class, int.class, boolean.class),
  IN_SET(Program.class, "inSet", int.class, int.class),
  RUN_WIDE(
      Program.class,
      "runWide",
      int.class,
      String.class,
      int.class,
      int.class,
      int.class,
      int.class),
  ONE_BEHIND(Program.class, "oneBehind", int.class, String.class, int.class, int.class),
  REFERENCE(
      Program.class,
      "reference",
      int.class,
      Trail.class,
      int[].class,
      String.class,
      int.class,
      int.class,
      int.class),
  AT(Trail.class, "at", int.class),
  PUSH(Trail.class, "push", int.class, int.class, int.class),
  ASSIGN(Trail.class, "assign", int.class, int[].class, int.class, int.class),
  DROP_CHOICES(Trail.class, "dropChoices", int.class, int.class),
  SPEND(Trail.class, "spend", int.class);

  private final int opcode;
  private final String owner;
  private final String method;
  private final String descriptor;

  Callee(Class<?> owner, String method, Class<?>... parameters) {
    Method found;
    try {
      found = owner.getMethod(method, parameters);
    } catch (NoSuchMethodException missing) {
      throw new LinkageError("compiled patterns need " + method, missing);
    }
    this.opcode =
        Modifier.isStatic(found.getModifiers()) ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
    this.owner = Type.getInternalName(owner);
    this.method = method;
    this.descriptor = Type.getMethodDescriptor(found);
  }

  void emit(MethodVisitor out) {
    out.visitMethodInsn(opcode, owner, method, descriptor, false);
  }
}
