package dev.badak.stdlib.regex;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.UnicodeSet;
import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Everything the matcher asks of ICU, in one class so that most patterns never load it. */
final class UnicodeData {
  private UnicodeData() {}

  /** The code points that have a property; {@code value} is null for a binary one. */
  static CodePointSet codePoints(String property, @Nullable String value) {
    UnicodeSet set = lookUp(property, value);
    CodePointSet.Builder members = new CodePointSet.Builder();
    for (int i = 0; i < set.getRangeCount(); i++) {
      members.add(set.getRangeStart(i), set.getRangeEnd(i));
    }
    return members.build();
  }

  /** The members of a property of strings that are longer than one code point. */
  static Collection<String> strings(String property) {
    return lookUp(property, null).strings();
  }

  static int simpleCaseFolding(int codePoint) {
    return UCharacter.foldCase(codePoint, true);
  }

  static String toUpperCase(char unit) {
    return UCharacter.toUpperCase(Locale.ROOT, String.valueOf(unit));
  }

  private static UnicodeSet lookUp(String property, @Nullable String value) {
    return new UnicodeSet().applyPropertyAlias(property, value == null ? "" : value);
  }
}
