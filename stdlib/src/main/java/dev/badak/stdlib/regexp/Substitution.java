package dev.badak.stdlib.regexp;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.operation.Arithmetic;
import dev.badak.runtime.operation.GrowingText;
import dev.badak.runtime.value.Keys;
import dev.badak.runtime.value.Strings;
import java.util.Arrays;

/**
 * What goes in the place of a match, for every kind of {@code replace}. A <i>replacer</i> is a
 * function, or a Java string that is a template.
 */
public final class Substitution {
  private final String template;
  private final Object string;
  private final int position;
  private final Object[] captures;
  private final Object groups;
  private final StringBuilder out = new StringBuilder();

  private Substitution(
      String template, Object string, int position, Object[] captures, Object groups) {
    this.template = template;
    this.string = string;
    this.position = position;
    this.captures = captures;
    this.groups = groups;
  }

  /** The replacer that an argument stands for. */
  public static Object toReplacer(Object argument) {
    return argument instanceof JsFunction ? argument : Conversions.toText(argument);
  }

  /** Whether the replacer is its own result, whatever was matched. */
  public static boolean isVerbatim(Object replacer) {
    return replacer instanceof String template && template.indexOf('$') < 0;
  }

  /**
   * The replacement for a match at {@code position} in {@code string}.
   *
   * @param captures the matched text, then each group's text or undefined
   * @param groups the named groups, or undefined; a template needs them as an object
   */
  public static String apply(
      Object replacer, Object string, int position, Object[] captures, Object groups) {
    if (!(replacer instanceof JsFunction function)) {
      return new Substitution((String) replacer, string, position, captures, groups).expand();
    }
    if (captures.length == 1 && groups == UNDEFINED) {
      return Conversions.toText(function.call(UNDEFINED, captures[0], position, string));
    }
    Object[] arguments = Arrays.copyOf(captures, captures.length + (groups == UNDEFINED ? 2 : 3));
    arguments[arguments.length - 1] = groups;
    arguments[captures.length] = position;
    arguments[captures.length + 1] = string;
    return Conversions.toText(function.apply(UNDEFINED, arguments));
  }

  /** The string with one part replaced. The parts that remain are shared, not copied. */
  public static Object splice(Object string, int start, int end, String replacement) {
    Object head = Arithmetic.concat(Strings.slice(string, 0, start), replacement);
    return Arithmetic.concat(head, Strings.slice(string, end, Strings.length(string)));
  }

  /** ECMA-262 #sec-getsubstitution */
  private String expand() {
    int copied = 0;
    for (int dollar = template.indexOf('$');
        dollar >= 0 && dollar + 1 < template.length();
        dollar = template.indexOf('$', copied)) {
      GrowingText.append(out, template, copied, dollar);
      copied = reference(dollar + 1);
    }
    return GrowingText.append(out, template, copied, template.length()).toString();
  }

  /** Appends what a dollar sign before {@code at} stands for, and gives the index after it all. */
  private int reference(int at) {
    int length = Strings.length(string);
    switch (template.charAt(at)) {
      case '$' -> out.append('$');
      case '&' -> append(captures[0]);
      case '`' -> append(Strings.slice(string, 0, position));
      case '\'' -> {
        int after = Math.min(position + Strings.length(captures[0]), length);
        append(Strings.slice(string, after, length));
      }
      case '<' -> {
        return namedGroup(at);
      }
      default -> {
        return numberedGroup(at);
      }
    }
    return at + 1;
  }

  private int namedGroup(int at) {
    int close = template.indexOf('>', at);
    if (close < 0 || !(groups instanceof JsObject named)) {
      out.append('$');
      return at;
    }
    append(named.get(Keys.of(template.substring(at + 1, close))));
    return close + 1;
  }

  /** Two digits name a group if there is such a group; otherwise the first does by itself. */
  private int numberedGroup(int at) {
    int group = digit(at);
    int end = at + 1;
    if (group >= 0 && digit(end) >= 0 && group * 10 + digit(end) < captures.length) {
      group = group * 10 + digit(end++);
    }
    if (group < 1 || group >= captures.length) {
      out.append('$');
      return at;
    }
    append(captures[group]);
    return end;
  }

  private int digit(int at) {
    int digit = at < template.length() ? template.charAt(at) - '0' : -1;
    return digit <= 9 ? digit : -1;
  }

  private void append(Object capture) {
    if (capture != UNDEFINED) {
      GrowingText.append(out, Conversions.toStringValue(capture));
    }
  }
}
