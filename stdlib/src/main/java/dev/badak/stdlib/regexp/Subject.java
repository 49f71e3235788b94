package dev.badak.stdlib.regexp;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.regex.RegexFlags;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.regex.Regex;
import dev.badak.stdlib.regex.Subjects;
import org.jspecify.annotations.Nullable;

/**
 * A string value as the matcher sees it: the window of a Java string from {@code begin} up to
 * {@code end}. A slice is searched where it lies, so a loop that matches and then slices is linear.
 * Indices here are those of {@code base}.
 */
record Subject(Object value, String base, int begin, int end) {
  static Subject of(Object string) {
    String base = Strings.base(string);
    int begin = Strings.offset(string);
    return new Subject(string, base, begin, begin + Strings.length(string));
  }

  /** The match at or after {@code from}, or exactly there if the pattern is sticky. */
  int @Nullable [] match(Regex regex, int from) {
    return regex.has(RegexFlags.STICKY)
        ? regex.matchAt(base, begin, end, from)
        : regex.find(base, begin, end, from);
  }

  /** The match that a global search finds after one from {@code start} up to {@code stop}. */
  int @Nullable [] matchAfter(Regex regex, int start, int stop) {
    int from = start == stop ? advance(stop, regex.has(RegexFlags.ANY_UNICODE)) : stop;
    return from > end ? null : match(regex, from);
  }

  /** ECMA-262 #sec-advancestringindex */
  int advance(int index, boolean unicode) {
    return index + (unicode && Subjects.splitsPair(base, begin, end, index + 1) ? 2 : 1);
  }

  Object slice(int from, int to) {
    return Strings.slice(base, from, to);
  }

  /** The text of a group, or undefined if it took no part in the match. */
  Object group(int[] match, int group) {
    return match[2 * group] < 0 ? UNDEFINED : slice(match[2 * group], match[2 * group + 1]);
  }
}
