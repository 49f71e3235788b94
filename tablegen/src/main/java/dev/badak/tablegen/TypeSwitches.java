package dev.badak.tablegen;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.CodeTransform;
import java.lang.classfile.Label;
import java.lang.classfile.MethodBuilder;
import java.lang.classfile.MethodElement;
import java.lang.classfile.attribute.StackMapFrameInfo;
import java.lang.classfile.attribute.StackMapFrameInfo.ObjectVerificationTypeInfo;
import java.lang.classfile.attribute.StackMapFrameInfo.SimpleVerificationTypeInfo;
import java.lang.classfile.attribute.StackMapFrameInfo.VerificationTypeInfo;
import java.lang.classfile.attribute.StackMapTableAttribute;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns each {@code switch} over types in a class file into a call of a chain of {@code instanceof}
 * tests.
 *
 * <p>javac leaves such a switch to a bootstrap method, which writes that very chain as a new class
 * when the switch first runs. No cache can hold the result, and a program meets dozens of them.
 */
final class TypeSwitches {
  private static final String PREFIX = "typeSwitch$";

  private final ClassModel type;
  private final List<InvokeDynamicInstruction> found = new ArrayList<>();

  private TypeSwitches(ClassModel type) {
    this.type = type;
  }

  /** The same array if the class has no such switch. */
  static byte[] expand(byte[] classFile) {
    // Working out stack maps would need classes that are not compiled yet, so javac's are kept.
    ClassFile files = ClassFile.of(ClassFile.StackMapsOption.DROP_STACK_MAPS);
    TypeSwitches switches = new TypeSwitches(files.parse(classFile));
    if (switches.type.findAttribute(Attributes.bootstrapMethods()).isEmpty()) {
      return classFile;
    }
    byte[] expanded =
        files.transformClass(
            switches.type,
            ClassTransform.transformingMethods(switches::copy)
                .andThen(ClassTransform.endHandler(switches::addChains)));
    return switches.found.isEmpty() ? classFile : expanded;
  }

  private void copy(MethodBuilder method, MethodElement element) {
    if (element instanceof CodeModel body
        && body.elementStream().anyMatch(TypeSwitches::isSwitch)) {
      StackMapTableAttribute maps =
          StackMapTableAttribute.of(
              body.findAttribute(Attributes.stackMapTable()).orElseThrow().entries());
      method.transformCode(
          body, CodeTransform.endHandler(code -> code.with(maps)).andThen(this::replace));
    } else {
      method.with(element);
    }
  }

  private static boolean isSwitch(CodeElement element) {
    return element instanceof InvokeDynamicInstruction call
        && call.name().equalsString("typeSwitch")
        && call.bootstrapArgs().stream()
            .allMatch(label -> label instanceof ClassDesc type && !type.isPrimitive());
  }

  private void replace(CodeBuilder code, CodeElement element) {
    if (element instanceof InvokeDynamicInstruction call && isSwitch(call)) {
      code.invokestatic(
          type.thisClass().asSymbol(),
          PREFIX + found.size(),
          call.typeSymbol(),
          type.flags().has(AccessFlag.INTERFACE));
      found.add(call);
    } else {
      code.with(element);
    }
  }

  private void addChains(ClassBuilder builder) {
    for (int i = 0; i < found.size(); i++) {
      InvokeDynamicInstruction call = found.get(i);
      builder.withMethodBody(
          PREFIX + i,
          call.typeSymbol(),
          ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC | ClassFile.ACC_SYNTHETIC,
          code -> chain(code, call.typeSymbol().parameterType(0), call.bootstrapArgs()));
    }
  }

  /**
   * Takes the value and the first case to try, which is not 0 after a guard has failed. Gives the
   * case that fits, their count if none does, or -1 for null.
   */
  private static void chain(CodeBuilder code, ClassDesc selector, List<ConstantDesc> labels) {
    List<Label> steps = new ArrayList<>(List.of(code.newLabel()));
    code.aload(0).ifnonnull(steps.getLast()).iconst_m1().ireturn();
    for (int i = 0; i < labels.size(); i++) {
      code.labelBinding(steps.getLast());
      steps.add(code.newLabel());
      code.aload(0).instanceOf((ClassDesc) labels.get(i)).ifeq(steps.getLast());
      code.iload(1).loadConstant(i).if_icmpgt(steps.getLast());
      code.loadConstant(i).ireturn();
    }
    code.labelBinding(steps.getLast()).loadConstant(labels.size()).ireturn();
    List<VerificationTypeInfo> locals =
        List.of(ObjectVerificationTypeInfo.of(selector), SimpleVerificationTypeInfo.INTEGER);
    code.with(
        StackMapTableAttribute.of(
            steps.stream().map(step -> StackMapFrameInfo.of(step, locals, List.of())).toList()));
  }
}
