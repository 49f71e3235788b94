package dev.badak.tablegen;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.UnicodeSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;

/**
 * Writes the names of Unicode's general categories and scripts, so that a pattern's {@code \p} can
 * be checked without loading ICU.
 */
final class PropertyValueGenerator {
  /** ICU lists the groups of categories, such as Letter, only among the masks. */
  private static final List<String> CATEGORY_GROUPS =
      List.of("C", "L", "LC", "M", "N", "P", "S", "Z");

  private PropertyValueGenerator() {}

  static JavaFile generate() {
    JavaFile file =
        new JavaFile(
            "dev.badak.grammar.unicode",
            "PropertyValues",
            "The names and aliases of the values of Unicode properties, spelled exactly.");
    file.open("public final class PropertyValues");
    file.member("private PropertyValues()");
    membership(file, "isGeneralCategory", categories());
    membership(file, "isScript", scripts());
    file.close();
    return file;
  }

  private static void membership(JavaFile file, String method, Set<String> names) {
    StringJoiner labels = new StringJoiner(", ");
    names.forEach(name -> labels.add(JavaFile.literal(name)));
    file.member(
        "public static boolean " + method + "(String name)",
        "return switch (name) { case " + labels + " -> true; default -> false; };");
  }

  static Set<String> categories() {
    int masks = UProperty.GENERAL_CATEGORY_MASK;
    Set<String> names = new TreeSet<>();
    for (int i = 0; i <= UCharacter.getIntPropertyMaxValue(UProperty.GENERAL_CATEGORY); i++) {
      names.addAll(aliases(masks, 1 << i));
    }
    for (String group : CATEGORY_GROUPS) {
      names.addAll(aliases(masks, UCharacter.getPropertyValueEnum(masks, group)));
    }
    return names;
  }

  /** ICU also knows ISO 15924 scripts that Unicode has not encoded; they have no characters. */
  static Set<String> scripts() {
    Set<String> names = new TreeSet<>();
    for (int i = 0; i <= UCharacter.getIntPropertyMaxValue(UProperty.SCRIPT); i++) {
      if (!new UnicodeSet().applyIntPropertyValue(UProperty.SCRIPT, i).isEmpty()) {
        names.addAll(aliases(UProperty.SCRIPT, i));
      }
    }
    return names;
  }

  private static List<String> aliases(int property, int value) {
    List<String> aliases = new ArrayList<>();
    try {
      for (int choice = 0; ; choice++) {
        String alias = UCharacter.getPropertyValueName(property, value, choice);
        if (alias != null) {
          aliases.add(alias);
        }
      }
    } catch (IllegalArgumentException pastTheLast) {
      // ICU has no way to ask how many aliases a value has.
      return aliases;
    }
  }
}
