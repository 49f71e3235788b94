package dev.badak.stdlib.regexp;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.regex.RegexFlags;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.regex.Regex;
import java.util.List;
import java.util.Map;

/** The objects that describe a match to a script (ECMA-262 #sec-regexpbuiltinexec). */
final class MatchResults {
  private MatchResults() {}

  static JsArray array(RegExpRealm home, Regex regex, Subject subject, int[] match) {
    Object[] captures = captures(regex, subject, match);
    JsArray result = new JsArray(home.resultShape, captures, captures.length);
    result.spill =
        new Object[] {match[0] - subject.begin(), subject.value(), groups(regex, captures)};
    if (regex.has(RegexFlags.HAS_INDICES)) {
      result.put("indices", indices(home.realm, regex, subject.begin(), match));
    }
    return result;
  }

  /** The text of the match and of each group. */
  static Object[] captures(Regex regex, Subject subject, int[] match) {
    int count = regex.groupCount() + 1;
    Object[] captures = new Object[count];
    captures[0] = subject.group(match, 0);
    for (int i = 1; i < count; i++) {
      // A group often spans all of the match or of the group around it, and can share its text.
      boolean sameSpan = match[2 * i] == match[2 * i - 2] && match[2 * i + 1] == match[2 * i - 1];
      captures[i] = sameSpan ? captures[i - 1] : subject.group(match, i);
    }
    return captures;
  }

  /** The values of the named groups, or undefined if the pattern has none. */
  static Object groups(Regex regex, Object[] values) {
    if (regex.groupNames().isEmpty()) {
      return UNDEFINED;
    }
    JsObject groups = JsObject.create(null);
    for (Map.Entry<String, List<Integer>> name : regex.groupNames().entrySet()) {
      Object value = UNDEFINED;
      for (int group : name.getValue()) {
        value = value == UNDEFINED ? values[group] : value;
      }
      groups.put(name.getKey(), value);
    }
    return groups;
  }

  /** ECMA-262 #sec-makematchindicesindexpairarray */
  private static JsArray indices(Realm realm, Regex regex, int begin, int[] match) {
    Object[] pairs = new Object[regex.groupCount() + 1];
    for (int i = 0; i < pairs.length; i++) {
      int start = match[2 * i];
      pairs[i] = start < 0 ? UNDEFINED : JsArray.of(realm, start - begin, match[2 * i + 1] - begin);
    }
    JsArray indices = JsArray.of(realm, pairs);
    indices.put("groups", groups(regex, pairs));
    return indices;
  }
}
