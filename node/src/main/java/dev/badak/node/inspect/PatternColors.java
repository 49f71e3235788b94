package dev.badak.node.inspect;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.NumberText;

/** Colours a regular expression, moving along a palette as groups and classes nest. */
final class PatternColors {
  private static final Object[] PALETTE = {"green", "red", "yellow", "cyan", "magenta"};

  /** How far along the palette each kind of token is from the brackets of its level. */
  private static final int LITERAL = 1;

  private static final int SPECIAL = 2;
  private static final int OPERATOR = 3;

  private final InspectFunction painter;
  private final Object[] palette;
  private final String text;
  private final StringBuilder painted = new StringBuilder();
  private int at;
  private int level;

  private PatternColors(InspectFunction painter, Object[] palette, String text) {
    this.painter = painter;
    this.palette = palette;
    this.text = text;
  }

  static JsFunction create(Realm realm) {
    JsFunction function = PatternColorsTable.highlight(realm);
    function.put("colors", JsArray.of(realm, PALETTE.clone()));
    return function;
  }

  @Builtin(name = "highlightRegExp", length = 1, kind = Builtin.Kind.HIDDEN)
  static Object highlight(Realm realm, Object self, Object literal) {
    InspectFunction painter = InspectFunction.of(realm);
    Object style = Access.get(realm, painter.function.get("styles"), "regexp");
    Object[] palette =
        Access.get(realm, style, "colors") instanceof JsArray chosen && chosen.length() > 0
            ? Access.listFromArrayLike(chosen)
            : PALETTE;
    return new PatternColors(painter, palette, Conversions.toText(literal)).paint();
  }

  private String paint() {
    int end = text.lastIndexOf('/');
    take(text.indexOf('/') + 1, 0);
    level = 1;
    while (at < end) {
      token();
    }
    level = 0;
    take(1, 0);
    take(text.length() - at, 1);
    return painted.toString();
  }

  private void token() {
    switch (text.charAt(at)) {
      case '\\' -> escape(0);
      case '[' -> characterClass();
      case '(' -> group();
      case ')' -> {
        level--;
        take(1, 0);
      }
      case '{' -> quantifier();
      case '.' -> take(1, SPECIAL);
      case '|', '^', '$', '*', '+', '?', ',' -> take(1, OPERATOR);
      default -> take(1, LITERAL);
    }
  }

  private void group() {
    take(1, 0);
    if (text.startsWith("?<=", at) || text.startsWith("?<!", at)) {
      take(3, 0);
    } else if (text.startsWith("?<", at)) {
      enclosed(2, '>', 0);
    } else if (text.startsWith("?", at)) {
      take(2, 0);
    }
    level++;
  }

  private void characterClass() {
    take(1, 0);
    int first = at;
    while (at < text.length() && text.charAt(at) != ']') {
      if (text.charAt(at) == '\\') {
        escape(1);
      } else {
        boolean isRange = text.charAt(at) == '-' && at > first && !text.startsWith("]", at + 1);
        take(1, isRange ? SPECIAL : LITERAL);
      }
    }
    take(1, 0);
  }

  private void quantifier() {
    int digits = NumberText.skipDigits(text, at + 1, 10);
    int end = text.startsWith(",", digits) ? NumberText.skipDigits(text, digits + 1, 10) : digits;
    if (digits == at + 1 || !text.startsWith("}", end)) {
      take(1, LITERAL);
      return;
    }
    take(1, 0);
    take(digits - at, SPECIAL);
    if (end > digits) {
      take(1, LITERAL);
      take(end - at, SPECIAL);
    }
    take(1, 0);
  }

  private void escape(int shift) {
    if (text.startsWith("k<", at + 1)) {
      enclosed(3, '>', shift - 1);
    } else if (text.startsWith("{", at + 2) && "pPu".indexOf(text.charAt(at + 1)) >= 0) {
      enclosed(3, '}', shift);
    } else {
      take(text.startsWith("x", at + 1) ? 4 : 2, LITERAL);
    }
  }

  private void enclosed(int opening, char closing, int shift) {
    int end = text.indexOf(closing, at + opening);
    take(opening, end < 0 ? LITERAL : shift);
    if (end >= 0) {
      take(end - at, shift + 1);
      take(1, shift);
    }
  }

  private void take(int count, int shift) {
    int end = Math.min(at + count, text.length());
    if (end > at) {
      Object color = palette[Math.max(0, level + shift) % palette.length];
      painted.append(painter.color(text.substring(at, end), color));
      at = end;
    }
  }
}
