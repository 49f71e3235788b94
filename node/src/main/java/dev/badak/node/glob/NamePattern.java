package dev.badak.node.glob;

import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The part of a pattern between two slashes, which matches one name. */
public final class NamePattern {
  private static final Map<String, String> CLASSES =
      Map.ofEntries(
          Map.entry("alnum", "\\p{L}\\p{Nl}\\p{Nd}"),
          Map.entry("alpha", "\\p{L}\\p{Nl}"),
          Map.entry("ascii", "\\p{ASCII}"),
          Map.entry("blank", "\\p{Zs}\\t"),
          Map.entry("cntrl", "\\p{Cc}"),
          Map.entry("digit", "\\p{Nd}"),
          Map.entry("graph", "[^\\p{Z}\\p{C}]"),
          Map.entry("lower", "\\p{Ll}"),
          Map.entry("print", "\\P{C}"),
          Map.entry("punct", "\\p{P}"),
          Map.entry("space", "\\p{Z}\\s"),
          Map.entry("upper", "\\p{Lu}"),
          Map.entry("word", "\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}"),
          Map.entry("xdigit", "\\p{XDigit}"));

  /** A wildcard does not match the dot that begins a hidden name. */
  private static final String NOT_HIDDEN = "(?!^\\.)";

  public final String text;

  /** Null if the text has no wildcards. */
  private final @Nullable Pattern expression;

  NamePattern(String text) {
    this.text = text;
    boolean isPlain = text.chars().noneMatch(c -> "*?[(".indexOf(c) >= 0);
    expression = isPlain ? null : Pattern.compile(translate(text, ""), Pattern.DOTALL);
  }

  /** Whether it matches only its own text. */
  public boolean isLiteral() {
    return expression == null;
  }

  /** Whether it is {@code **}, which stands for any number of names. */
  public boolean isDeep() {
    return text.equals("**");
  }

  public boolean matches(String name) {
    if (expression == null) {
      return name.equals(text);
    }
    return !(name.isEmpty() || name.equals(".") || name.equals(".."))
        && expression.matcher(name).matches();
  }

  /** {@code after} is the pattern that follows this one, which a negation has to look at. */
  private static String translate(String pattern, String after) {
    StringBuilder out = new StringBuilder();
    int i = 0;
    while (i < pattern.length()) {
      int c = pattern.codePointAt(i);
      Group group =
          "?*+@!".indexOf(c) >= 0 && pattern.startsWith("(", i + 1)
              ? Group.at(pattern, i + 1, ')', '|')
              : null;
      int setEnd = c == '[' ? appendSet(pattern, i + 1, out) : -1;
      if (group != null) {
        appendGroup((char) c, group, pattern.substring(group.end()) + after, out);
        i = group.end();
      } else if (setEnd >= 0) {
        i = setEnd;
      } else {
        if (c != '*' && c != '?') {
          out.append(quote(c));
        } else if (c == '?' || !out.toString().endsWith(".*")) {
          out.append(NOT_HIDDEN).append(c == '*' ? ".*" : ".");
        }
        i += Character.charCount(c);
      }
    }
    return out.toString();
  }

  private static void appendGroup(char kind, Group group, String after, StringBuilder out) {
    String choices =
        String.join("|", group.choices().stream().map(text -> translate(text, after)).toList());
    if (kind == '!') {
      out.append("(?!(?:").append(choices).append(')').append(translate(after, "")).append("\\z)");
      out.append(NOT_HIDDEN).append(".*?");
    } else {
      out.append("(?:").append(choices).append(')').append(kind == '@' ? "" : kind);
    }
  }

  /** Returns the index after the set's bracket, or -1, having added nothing, if there is none. */
  private static int appendSet(String pattern, int start, StringBuilder out) {
    boolean isNegated = pattern.startsWith("!", start) || pattern.startsWith("^", start);
    int first = isNegated ? start + 1 : start;
    StringBuilder members = new StringBuilder();
    int i = first;
    while (i < pattern.length() && (i == first || pattern.charAt(i) != ']')) {
      int classEnd = pattern.startsWith("[:", i) ? pattern.indexOf(":]", i + 2) : -1;
      String named = classEnd < 0 ? null : CLASSES.get(pattern.substring(i + 2, classEnd));
      if (named != null) {
        members.append(named);
        i = classEnd + 2;
        continue;
      }
      int low = pattern.codePointAt(i);
      int high = low;
      i += Character.charCount(low);
      if (pattern.startsWith("-", i) && i + 1 < pattern.length() && pattern.charAt(i + 1) != ']') {
        high = pattern.codePointAt(i + 1);
        i += 1 + Character.charCount(high);
      }
      members.append(low <= high ? quote(low) + "-" + quote(high) : "");
    }
    if (i == pattern.length()) {
      return -1;
    }
    // A set of one character is the way to escape it, even a leading dot.
    out.append(i == start + 1 ? "" : NOT_HIDDEN);
    out.append(members.isEmpty() ? "(?!)" : (isNegated ? "[^" : "[") + members + "]");
    return i + 1;
  }

  private static String quote(int codePoint) {
    return "\\x{" + Integer.toHexString(codePoint) + "}";
  }
}
