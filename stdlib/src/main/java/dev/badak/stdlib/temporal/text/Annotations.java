package dev.badak.stdlib.temporal.text;

import dev.badak.runtime.object.Errors;
import dev.badak.stdlib.zone.Zone;
import org.jspecify.annotations.Nullable;

/** The brackets that may end a date or time (RFC 9557): first a zone, then keys with values. */
public record Annotations(@Nullable String zone, @Nullable String calendar) {
  private static final Annotations NONE = new Annotations(null, null);

  /** Null if the text is malformed. An exclamation mark forbids ignoring what it marks. */
  static @Nullable Annotations parse(String text) {
    String zone = null;
    String calendar = null;
    int calendars = 0;
    boolean calendarIsCritical = false;
    int start = 0;
    while (start < text.length()) {
      int end = text.indexOf(']', start);
      if (text.charAt(start) != '[' || end < 0) {
        return null;
      }
      boolean critical = text.charAt(start + 1) == '!';
      String body = text.substring(start + (critical ? 2 : 1), end);
      int equals = body.indexOf('=');
      if (start == 0 && isZoneSyntax(body)) {
        zone = body;
      } else if (equals < 0
          || !isKey(body.substring(0, equals))
          || !isValue(body.substring(equals + 1))) {
        return null;
      } else if (body.startsWith("u-ca=")) {
        calendar = calendars++ == 0 ? body.substring(equals + 1) : calendar;
        calendarIsCritical |= critical;
      } else if (critical) {
        throw Errors.rangeError("Unknown critical annotation: " + body);
      }
      start = end + 1;
    }
    if (calendars > 1 && calendarIsCritical) {
      throw Errors.rangeError("A critical calendar annotation must be the only one: " + text);
    }
    return text.isEmpty() ? NONE : new Annotations(zone, calendar);
  }

  /** Whether the text is an offset in minutes, or has the form of a zone's name. */
  public static boolean isZoneSyntax(String text) {
    if (text.startsWith("+") || text.startsWith("-")) {
      return Zone.find(text) != null;
    }
    char previous = '/';
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean mayLead = isLetter(c) || c == '.' || c == '_';
      boolean mayFollow = Cursor.isDigit(c) || c == '-' || c == '+' || c == '/';
      if (!mayLead && (!mayFollow || previous == '/')) {
        return false;
      }
      previous = c;
    }
    return previous != '/';
  }

  private static boolean isKey(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean mayLead = (c >= 'a' && c <= 'z') || c == '_';
      if (!mayLead && (i == 0 || !(Cursor.isDigit(c) || c == '-'))) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  private static boolean isValue(String text) {
    char previous = '-';
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!isLetter(c) && !Cursor.isDigit(c) && (c != '-' || previous == '-')) {
        return false;
      }
      previous = c;
    }
    return previous != '-';
  }

  private static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }
}
