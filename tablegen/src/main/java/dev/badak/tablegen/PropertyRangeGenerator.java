package dev.badak.tablegen;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.UnicodeSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes the code points of each Unicode property that a pattern's {@code \p} may name. Asking ICU
 * at run time would cost the first such pattern tens of milliseconds.
 */
final class PropertyRangeGenerator {
  private PropertyRangeGenerator() {}

  static JavaFile generate() {
    JavaFile file =
        new JavaFile(
            "dev.badak.stdlib.regex",
            "PropertyRanges",
            "The ascending code points at which a property's membership flips, as two chars each.");
    file.open("final class PropertyRanges");
    file.member("private PropertyRanges()");
    table(file, "category", "General_Category", PropertyValueGenerator.categories());
    table(file, "script", "Script", PropertyValueGenerator.scripts());
    table(file, "scriptExtensions", "Script_Extensions", PropertyValueGenerator.scripts());
    table(file, "binary", "", binaryProperties());
    file.close();
    return file;
  }

  private static void table(
      JavaFile file, String method, String property, Collection<String> names) {
    Map<String, String> labelsByRanges = new LinkedHashMap<>();
    for (String name : names) {
      UnicodeSet set =
          property.isEmpty()
              ? new UnicodeSet().applyPropertyAlias(name, "")
              : new UnicodeSet().applyPropertyAlias(property, name);
      labelsByRanges.merge(
          IdentifierGenerator.boundaries(set), JavaFile.literal(name), (a, b) -> a + ", " + b);
    }
    file.switchMember(
        "static String " + method + "(String name)",
        "name",
        labelsByRanges.entrySet().stream()
            .map(each -> each.getValue() + ": return " + each.getKey() + ";")
            .toList());
  }

  /** By their long names. ICU has a few more than ECMAScript allows, and has three apart. */
  @SuppressWarnings("deprecation") // ICU has no other way to count them.
  private static List<String> binaryProperties() {
    List<String> names = new ArrayList<>(List.of("ASCII", "Any", "Assigned"));
    for (int property = UProperty.BINARY_START; property < UProperty.BINARY_LIMIT; property++) {
      names.add(UCharacter.getPropertyName(property, UProperty.NameChoice.LONG));
    }
    return names;
  }
}
