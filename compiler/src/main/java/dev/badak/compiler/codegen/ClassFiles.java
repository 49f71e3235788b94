package dev.badak.compiler.codegen;

import dev.badak.runtime.object.JsException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Type;
import org.objectweb.asm.util.TraceClassVisitor;

/**
 * All the code that uses one of ASM's classes as another. To verify such code the JVM loads both,
 * and it would do that at every start for a class in its ahead-of-time cache. As a subclass of
 * ASM's, this one is never in the cache.
 */
final class ClassFiles extends ClassWriter {
  private static final Set<String> CAUGHT =
      Set.of(
          Type.getInternalName(JsException.class),
          "java/lang/StackOverflowError",
          "java/lang/Throwable");

  private ClassFiles() {
    super(COMPUTE_FRAMES);
  }

  static ClassWriter newWriter() {
    return new ClassFiles();
  }

  static String disassemble(byte[] classFile) {
    StringWriter text = new StringWriter();
    new ClassReader(classFile)
        .accept(new TraceClassVisitor(new PrintWriter(text)), ClassReader.SKIP_FRAMES);
    return text.toString();
  }

  /** A local that is live at a merge holds one value or a phi, an Object; pads catch two types. */
  @Override
  protected String getCommonSuperClass(String a, String b) {
    return CAUGHT.contains(a) && CAUGHT.contains(b) ? "java/lang/Throwable" : "java/lang/Object";
  }
}
