package dev.badak.tablegen;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Writes the family of classes whose fields hold an object's properties.
 *
 * <pre>
 * JsObject - Refs2 - Refs4 - ... - Refs16     reference slots r0, r1, ...
 *    |         |       |
 * Slots0xP  Slots2xP Slots4xP                 unboxed slots p0, p1, ...
 * </pre>
 *
 * <p>Reference slots form a chain, so that slot {@code i} is one field in every class that has it.
 */
final class SlotGenerator {
  private static final String PACKAGE = "dev.badak.runtime.object";
  private static final List<Integer> REFS = List.of(0, 2, 4, 6, 8, 12, 16);
  private static final List<Integer> BITS = List.of(0, 1, 2, 3, 4, 6, 8, 12);

  private SlotGenerator() {}

  static List<JavaFile> generate() {
    List<JavaFile> files = new ArrayList<>();
    for (int i = 1; i < REFS.size(); i++) {
      files.add(chainLink(REFS.get(i - 1), REFS.get(i)));
    }
    for (int refs : REFS) {
      for (int bits : BITS) {
        files.add(leaf(refs, bits));
      }
    }
    files.add(directory());
    return files;
  }

  private static JavaFile chainLink(int inherited, int refs) {
    String name = chainName(refs);
    JavaFile file = new JavaFile(PACKAGE, name, "An object with " + refs + " reference slots.");
    file.open("public abstract class " + name + " extends " + chainName(inherited));
    for (int i = inherited; i < refs; i++) {
      file.line("public Object r" + i + ";");
    }
    file.member(name + "(Shape shape)", "super(shape);");
    file.close();
    return file;
  }

  private static JavaFile leaf(int refs, int bits) {
    String name = leafName(refs, bits);
    JavaFile file =
        new JavaFile(
            PACKAGE,
            name,
            "An object with %d reference and %d unboxed slots.".formatted(refs, bits));
    file.open("public final class " + name + " extends " + chainName(refs));
    for (int i = 0; i < bits; i++) {
      file.line("public long p" + i + ";");
    }
    file.member("public " + name + "(Shape shape)", "super(shape);");
    // Were the directory to call the constructors, verifying it would load every leaf.
    file.member("static JsObject create(Shape shape)", "return new " + name + "(shape);");
    file.switchMember(
        "@Override long inlineBits(int index)", "index", cases(bits, i -> "return p" + i + ";"));
    file.switchMember(
        "@Override void setInlineBits(int index, long bits)",
        "index",
        cases(bits, i -> "p" + i + " = bits; return;"));
    file.close();
    return file;
  }

  private static JavaFile directory() {
    JavaFile file = new JavaFile(PACKAGE, "SlotClasses", "Picks and accesses the slot classes.");
    file.open("final class SlotClasses");
    file.member("private SlotClasses()");
    rounding(file, "roundRefs", REFS);
    rounding(file, "roundBits", BITS);
    // A method per row keeps each small enough for HotSpot to inline.
    file.switchMember(
        "static JsObject allocate(int refs, int bits, Shape shape)",
        "refs",
        cases(REFS, refs -> "return allocate" + refs + "(bits, shape);"));
    file.switchMember(
        "static Class<? extends JsObject> classOf(int refs, int bits)",
        "refs",
        cases(REFS, refs -> "return classOf" + refs + "(bits);"));
    for (int refs : REFS) {
      file.switchMember(
          "private static JsObject allocate" + refs + "(int bits, Shape shape)",
          "bits",
          cases(BITS, bits -> "return " + leafName(refs, bits) + ".create(shape);"));
      file.switchMember(
          "private static Class<? extends JsObject> classOf" + refs + "(int bits)",
          "bits",
          cases(BITS, bits -> "return " + leafName(refs, bits) + ".class;"));
    }
    file.switchMember(
        "static Object ref(JsObject o, int index)",
        "index",
        cases(REFS.getLast(), i -> "return " + refField(i) + ";"));
    file.switchMember(
        "static void setRef(JsObject o, int index, Object value)",
        "index",
        cases(REFS.getLast(), i -> refField(i) + " = value; return;"));
    file.close();
    return file;
  }

  private static void rounding(JavaFile file, String name, List<Integer> sizes) {
    file.openMember("static int " + name + "(int count)");
    for (int size : sizes.subList(0, sizes.size() - 1)) {
      file.line("if (count <= " + size + ") return " + size + ";");
    }
    file.line("return " + sizes.getLast() + ";");
    file.close();
  }

  private static String refField(int index) {
    int declaring = REFS.stream().filter(refs -> refs > index).findFirst().orElseThrow();
    return "((" + chainName(declaring) + ") o).r" + index;
  }

  private static List<String> cases(int count, IntFunction<String> body) {
    return cases(IntStream.range(0, count).boxed().toList(), body);
  }

  private static List<String> cases(List<Integer> labels, IntFunction<String> body) {
    return labels.stream().map(label -> label + ": " + body.apply(label)).toList();
  }

  private static String chainName(int refs) {
    return refs == 0 ? "JsObject" : "Refs" + refs;
  }

  private static String leafName(int refs, int bits) {
    return "Slots" + refs + "x" + bits;
  }
}
