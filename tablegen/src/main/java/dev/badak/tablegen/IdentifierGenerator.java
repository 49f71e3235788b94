package dev.badak.tablegen;

import com.ibm.icu.text.UnicodeSet;

/**
 * Writes Unicode's identifier properties from ICU's data, because the JDK's lag behind.
 *
 * <p>Each set is a string constant that is searched in place, so the class has no initialiser.
 */
final class IdentifierGenerator {
  private IdentifierGenerator() {}

  static JavaFile generate() {
    JavaFile file =
        new JavaFile(
            "dev.badak.grammar.unicode",
            "IdentifierTables",
            "Unicode's identifier properties, without the characters that ECMAScript adds.");
    file.open("public final class IdentifierTables");
    file.line("// Ascending code points at which membership flips, as two chars each.");
    file.line(
        "private static final String START = " + boundaries(new UnicodeSet("[:ID_Start:]")) + ";");
    file.line(
        "private static final String PART = "
            + boundaries(new UnicodeSet("[:ID_Continue:]"))
            + ";");
    file.member("private IdentifierTables()");
    file.member("public static boolean isStart(int cp)", "return contains(START, cp);");
    file.member("public static boolean isPart(int cp)", "return contains(PART, cp);");
    file.member(
        "private static boolean contains(String boundaries, int cp)",
        "int low = 0;",
        "int high = boundaries.length() / 2;",
        "while (low < high) {",
        "  int middle = (low + high) >>> 1;",
        "  int boundary = boundaries.charAt(2 * middle) << 16 | boundaries.charAt(2 * middle + 1);",
        "  if (boundary <= cp) low = middle + 1; else high = middle;",
        "}",
        "return (low & 1) != 0;");
    file.close();
    return file;
  }

  static String boundaries(UnicodeSet set) {
    StringBuilder table = new StringBuilder();
    for (UnicodeSet.EntryRange range : set.ranges()) {
      for (int boundary : new int[] {range.codepoint, range.codepointEnd + 1}) {
        table.append((char) (boundary >>> 16)).append((char) boundary);
      }
    }
    return JavaFile.literal(table);
  }
}
