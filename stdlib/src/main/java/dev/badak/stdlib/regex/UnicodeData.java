package dev.badak.stdlib.regex;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.UnicodeSet;
import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the matcher asks of Unicode. Only folding and the properties of strings load ICU. */
final class UnicodeData {
  private UnicodeData() {}

  /** The code points that have a property; {@code value} is null for a binary one. */
  static CodePointSet codePoints(String property, @Nullable String value) {
    String edges =
        value == null
            ? PropertyRanges.binary(property)
            : switch (property) {
              case "Script" -> PropertyRanges.script(value);
              case "Script_Extensions" -> PropertyRanges.scriptExtensions(value);
              default -> PropertyRanges.category(value);
            };
    CodePointSet.Builder members = new CodePointSet.Builder();
    for (int i = 0; i < edges.length(); i += 4) {
      members.add(edgeAt(edges, i), edgeAt(edges, i + 2) - 1);
    }
    return members.build();
  }

  private static int edgeAt(String edges, int at) {
    return (edges.charAt(at) << 16) | edges.charAt(at + 1);
  }

  /** The members of a property of strings that are longer than one code point. */
  static Collection<String> strings(String property) {
    return new UnicodeSet().applyPropertyAlias(property, "").strings();
  }

  static int simpleCaseFolding(int codePoint) {
    return UCharacter.foldCase(codePoint, true);
  }

  static String toUpperCase(char unit) {
    return UCharacter.toUpperCase(Locale.ROOT, String.valueOf(unit));
  }
}
