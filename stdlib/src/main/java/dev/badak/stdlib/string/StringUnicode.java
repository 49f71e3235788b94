package dev.badak.stdlib.string;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.buffer.ByteScan;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.intl.text.JsCollator;
import dev.badak.stdlib.intl.text.LocaleCase;
import java.util.List;
import java.util.Locale;

/** The methods of {@code String.prototype} that depend on Unicode's rules, or a locale's. */
final class StringUnicode {
  private static final char REPLACEMENT_CHARACTER = 0xfffd;

  private static final int LONG_TEXT = 32;
  private static final List<String> FORMS = List.of("NFC", "NFD", "NFKC", "NFKD");

  private StringUnicode() {}

  /** ECMA-262 #sec-string.prototype.tolowercase */
  @Builtin(name = "toLowerCase", pure = true)
  static String toLowerCase(Realm realm, Object self) {
    return changeCase(realm, Operands.text(self, "toLowerCase"), Locale.ROOT, false);
  }

  /** ECMA-262 #sec-string.prototype.touppercase */
  @Builtin(name = "toUpperCase", pure = true)
  static String toUpperCase(Realm realm, Object self) {
    return changeCase(realm, Operands.text(self, "toUpperCase"), Locale.ROOT, true);
  }

  /** ECMA-402 #sup-string.prototype.tolocalelowercase */
  @Builtin(name = "toLocaleLowerCase")
  static String toLocaleLowerCase(Realm realm, Object self, Object locales) {
    String text = Operands.text(self, "toLocaleLowerCase");
    return changeCase(realm, text, LocaleCase.rulesFor(realm, locales), false);
  }

  /** ECMA-402 #sup-string.prototype.tolocaleuppercase */
  @Builtin(name = "toLocaleUpperCase")
  static String toLocaleUpperCase(Realm realm, Object self, Object locales) {
    String text = Operands.text(self, "toLocaleUpperCase");
    return changeCase(realm, text, LocaleCase.rulesFor(realm, locales), true);
  }

  private static String changeCase(Realm realm, String text, Locale rules, boolean upper) {
    String ascii =
        rules == Locale.ROOT && text.length() >= LONG_TEXT
            ? ByteScan.changeCase(text, upper)
            : null;
    if (ascii != null) {
      return checked(ascii);
    } else if (rules != Locale.ROOT || firstAbove(text, 0xff) >= 0) {
      return checked(UnicodeText.of(realm).changeCase(text, rules, upper));
    }
    // The JDK would copy the whole result again for each letter that becomes two.
    return upper
        ? checked(text.replace("ß", "SS")).toUpperCase(Locale.ROOT)
        : text.toLowerCase(Locale.ROOT);
  }

  /** ECMA-262 #sec-string.prototype.normalize */
  @Builtin(name = "normalize", pure = true)
  static String normalize(Realm realm, Object self, Object form) {
    String text = Operands.text(self, "normalize");
    String name = form == UNDEFINED ? "NFC" : Conversions.toText(form);
    if (!FORMS.contains(name)) {
      throw Errors.rangeError("The normalization form should be one of NFC, NFD, NFKC, NFKD.");
    }
    int other = firstAbove(text, 0x7f);
    if (other < 0) {
      return text;
    }
    // ASCII stays as it is, except that the last letter may take a mark.
    int start = Math.max(other - 1, 0);
    String rest =
        UnicodeText.of(realm)
            .normalize(text.substring(start), name.contains("K"), name.endsWith("C"));
    Errors.checkStringLength((long) start + rest.length());
    return text.substring(0, start).concat(rest);
  }

  /** ECMA-262 #sec-string.prototype.localecompare */
  @Builtin(name = "localeCompare", length = 1)
  static int localeCompare(Realm realm, Object self, Object other, Object locales, Object options) {
    String text = Operands.text(self, "localeCompare");
    return JsCollator.localeCompare(realm, text, Conversions.toText(other), locales, options);
  }

  /** ECMA-262 #sec-string.prototype.iswellformed */
  @Builtin(name = "isWellFormed", pure = true)
  static boolean isWellFormed(Realm realm, Object self) {
    return loneSurrogate(Operands.text(self, "isWellFormed"), 0) < 0;
  }

  /** ECMA-262 #sec-string.prototype.towellformed */
  @Builtin(name = "toWellFormed", pure = true)
  static String toWellFormed(Realm realm, Object self) {
    String text = Operands.text(self, "toWellFormed");
    int lone = loneSurrogate(text, 0);
    if (lone < 0) {
      return text;
    }
    char[] units = text.toCharArray();
    for (; lone >= 0; lone = loneSurrogate(text, lone + 1)) {
      units[lone] = REPLACEMENT_CHARACTER;
    }
    return new String(units);
  }

  private static int loneSurrogate(String text, int from) {
    for (int i = from; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))) {
        if (Character.isBmpCodePoint(text.codePointAt(i))) {
          return i;
        }
        i++;
      }
    }
    return -1;
  }

  /** Where the text first leaves the range for which it needs no ICU, or -1. */
  private static int firstAbove(String text, int highestSimple) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > highestSimple) {
        return i;
      }
    }
    return -1;
  }

  private static String checked(String result) {
    Errors.checkStringLength(result.length());
    return result;
  }
}
