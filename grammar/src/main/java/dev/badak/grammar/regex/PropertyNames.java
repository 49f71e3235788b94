package dev.badak.grammar.regex;

import dev.badak.grammar.regex.ClassSet.Property;
import dev.badak.grammar.unicode.PropertyValues;
import org.jspecify.annotations.Nullable;

/**
 * The Unicode properties that {@code \p} may name (ECMA-262
 * #sec-runtime-semantics-unicodematchproperty-p). Spelling is exact, with no loose matching.
 */
final class PropertyNames {
  private static final String GENERAL_CATEGORY = "General_Category";

  private PropertyNames() {}

  /** The property that {@code \p{name=value}} or {@code \p{name}} means, or null if none. */
  static @Nullable Property resolve(String name, @Nullable String value, boolean negated) {
    if (value == null) {
      if (PropertyValues.isGeneralCategory(name)) {
        return new Property(GENERAL_CATEGORY, name, negated);
      }
      String binary = binaryProperty(name);
      return binary == null ? null : new Property(binary, null, negated);
    }
    String property =
        switch (name) {
          case GENERAL_CATEGORY, "gc" ->
              PropertyValues.isGeneralCategory(value) ? GENERAL_CATEGORY : null;
          case "Script", "sc" -> PropertyValues.isScript(value) ? "Script" : null;
          case "Script_Extensions", "scx" ->
              PropertyValues.isScript(value) ? "Script_Extensions" : null;
          default -> null;
        };
    return property == null ? null : new Property(property, value, negated);
  }

  static boolean isOfStrings(String name) {
    return switch (name) {
      case "Basic_Emoji",
          "Emoji_Keycap_Sequence",
          "RGI_Emoji",
          "RGI_Emoji_Flag_Sequence",
          "RGI_Emoji_Modifier_Sequence",
          "RGI_Emoji_Tag_Sequence",
          "RGI_Emoji_ZWJ_Sequence" ->
          true;
      default -> false;
    };
  }

  private static @Nullable String binaryProperty(String name) {
    return switch (name) {
      case "ASCII", "Any", "Assigned", "Dash", "Cased", "Emoji", "Math", "Radical" -> name;
      case "ASCII_Hex_Digit", "AHex" -> "ASCII_Hex_Digit";
      case "Alphabetic", "Alpha" -> "Alphabetic";
      case "Bidi_Control", "Bidi_C" -> "Bidi_Control";
      case "Bidi_Mirrored", "Bidi_M" -> "Bidi_Mirrored";
      case "Case_Ignorable", "CI" -> "Case_Ignorable";
      case "Changes_When_Casefolded", "CWCF" -> "Changes_When_Casefolded";
      case "Changes_When_Casemapped", "CWCM" -> "Changes_When_Casemapped";
      case "Changes_When_Lowercased", "CWL" -> "Changes_When_Lowercased";
      case "Changes_When_NFKC_Casefolded", "CWKCF" -> "Changes_When_NFKC_Casefolded";
      case "Changes_When_Titlecased", "CWT" -> "Changes_When_Titlecased";
      case "Changes_When_Uppercased", "CWU" -> "Changes_When_Uppercased";
      case "Default_Ignorable_Code_Point", "DI" -> "Default_Ignorable_Code_Point";
      case "Deprecated", "Dep" -> "Deprecated";
      case "Diacritic", "Dia" -> "Diacritic";
      case "Emoji_Component", "EComp" -> "Emoji_Component";
      case "Emoji_Modifier", "EMod" -> "Emoji_Modifier";
      case "Emoji_Modifier_Base", "EBase" -> "Emoji_Modifier_Base";
      case "Emoji_Presentation", "EPres" -> "Emoji_Presentation";
      case "Extended_Pictographic", "ExtPict" -> "Extended_Pictographic";
      case "Extender", "Ext" -> "Extender";
      case "Grapheme_Base", "Gr_Base" -> "Grapheme_Base";
      case "Grapheme_Extend", "Gr_Ext" -> "Grapheme_Extend";
      case "Hex_Digit", "Hex" -> "Hex_Digit";
      case "IDS_Binary_Operator", "IDSB" -> "IDS_Binary_Operator";
      case "IDS_Trinary_Operator", "IDST" -> "IDS_Trinary_Operator";
      case "ID_Continue", "IDC" -> "ID_Continue";
      case "ID_Start", "IDS" -> "ID_Start";
      case "Ideographic", "Ideo" -> "Ideographic";
      case "Join_Control", "Join_C" -> "Join_Control";
      case "Logical_Order_Exception", "LOE" -> "Logical_Order_Exception";
      case "Lowercase", "Lower" -> "Lowercase";
      case "Noncharacter_Code_Point", "NChar" -> "Noncharacter_Code_Point";
      case "Pattern_Syntax", "Pat_Syn" -> "Pattern_Syntax";
      case "Pattern_White_Space", "Pat_WS" -> "Pattern_White_Space";
      case "Quotation_Mark", "QMark" -> "Quotation_Mark";
      case "Regional_Indicator", "RI" -> "Regional_Indicator";
      case "Sentence_Terminal", "STerm" -> "Sentence_Terminal";
      case "Soft_Dotted", "SD" -> "Soft_Dotted";
      case "Terminal_Punctuation", "Term" -> "Terminal_Punctuation";
      case "Unified_Ideograph", "UIdeo" -> "Unified_Ideograph";
      case "Uppercase", "Upper" -> "Uppercase";
      case "Variation_Selector", "VS" -> "Variation_Selector";
      case "White_Space", "WSpace", "space" -> "White_Space";
      case "XID_Continue", "XIDC" -> "XID_Continue";
      case "XID_Start", "XIDS" -> "XID_Start";
      default -> null;
    };
  }
}
