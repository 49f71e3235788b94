package dev.badak.stdlib.regexp;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.regex.RegexFlags;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.GrowingText;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.regex.Regex;
import java.util.ArrayList;
import java.util.List;

/** ECMA-262 #sec-regexp.prototype-%symbol.replace% */
public final class RegExpReplace {
  private RegExpReplace() {}

  /** The string with its first match replaced, or with all of them if the pattern is global. */
  @Builtin(name = "@@replace", length = 2)
  public static Object replace(Realm realm, Object self, Object value, Object replacement) {
    JsObject object = RegExpExec.receiver(self, "RegExp.prototype.@@replace");
    Object string = Conversions.toStringValue(value);
    Object replacer = Substitution.toReplacer(replacement);
    RegExpObject regexp = RegExpObject.unmodified(realm, object);
    if (regexp == null) {
      return replaceByProtocol(realm, object, string, replacer);
    }
    return regexp.regex().has(RegexFlags.GLOBAL)
        ? replaceEvery(regexp, Subject.of(string), replacer)
        : replaceFirst(regexp, Subject.of(string), replacer);
  }

  private static Object replaceFirst(RegExpObject regexp, Subject subject, Object replacer) {
    int[] match = RegExpExec.step(regexp, subject);
    if (match == null) {
      return subject.value();
    }
    int start = match[0] - subject.begin();
    int end = match[1] - subject.begin();
    String text =
        Substitution.isVerbatim(replacer)
            ? (String) replacer
            : replacement(regexp.regex(), subject, match, replacer);
    return Substitution.splice(subject.value(), start, end, text);
  }

  /**
   * The protocol finds every match before it replaces any. Matching directly has no effect that a
   * script could see, so here the two can alternate.
   */
  private static Object replaceEvery(RegExpObject regexp, Subject subject, Object replacer) {
    Regex regex = regexp.regex();
    regexp.setLastIndex(0);
    int[] match = subject.match(regex, subject.begin());
    boolean verbatim = match != null && Substitution.isVerbatim(replacer);
    StringBuilder out = null;
    int copied = subject.begin();
    while (match != null) {
      // A replacer function may run this same pattern, and overwrite the match.
      int start = match[0];
      int end = match[1];
      regexp.home.statics.record(regex, subject, match);
      String text = verbatim ? (String) replacer : replacement(regex, subject, match, replacer);
      // Trimming patterns mostly replace nothing with nothing, and then no copy is made.
      if (start < end || !text.isEmpty()) {
        if (out == null) {
          out = regexp.home.borrowBuilder(subject.end() - subject.begin() + 16);
        }
        GrowingText.append(out, subject.base(), copied, start);
        GrowingText.append(out, text);
        copied = end;
      }
      match = subject.matchAfter(regex, start, end);
    }
    return out == null
        ? subject.value()
        : regexp.home.finish(GrowingText.append(out, subject.base(), copied, subject.end()));
  }

  private static String replacement(Regex regex, Subject subject, int[] match, Object replacer) {
    Object[] captures = MatchResults.captures(regex, subject, match);
    Object groups = MatchResults.groups(regex, captures);
    return Substitution.apply(
        replacer, subject.value(), match[0] - subject.begin(), captures, groups);
  }

  private static Object replaceByProtocol(
      Realm realm, JsObject object, Object string, Object replacer) {
    String text = Strings.flat(string);
    StringBuilder out = new StringBuilder();
    int copied = 0;
    for (JsObject result : collectResults(realm, object, string)) {
      long length = Access.lengthOfArrayLike(result);
      Object matched = Conversions.toStringValue(result.get(0));
      double index = Conversions.toIntegerOrInfinity(result.get("index"));
      int position = Math.clamp((long) index, 0, text.length());
      List<Object> captures = new ArrayList<>(List.of(matched));
      for (long i = 1; i < length; i++) {
        realm.agent.interrupts.poll();
        Object capture = result.get(i);
        captures.add(capture == UNDEFINED ? capture : Conversions.toStringValue(capture));
      }
      Object groups = result.get("groups");
      if (groups != UNDEFINED && replacer instanceof String) {
        groups = Conversions.toObject(realm, groups);
      }
      String replacement =
          Substitution.apply(replacer, string, position, captures.toArray(), groups);
      // A custom exec can report matches out of order, and those that overlap are dropped.
      if (position >= copied) {
        GrowingText.append(out, text, copied, position);
        GrowingText.append(out, replacement);
        copied = position + Strings.length(matched);
      }
    }
    return GrowingText.append(out, text, Math.min(copied, text.length()), text.length()).toString();
  }

  private static List<JsObject> collectResults(Realm realm, JsObject object, Object string) {
    String flags = RegExpExec.flagsOf(object);
    boolean global = flags.contains("g");
    if (global) {
      Access.set(object, RegExpObject.LAST_INDEX, 0);
    }
    List<JsObject> results = new ArrayList<>();
    for (JsObject result = RegExpExec.invoke(realm, object, string);
        result != null;
        result = global ? RegExpExec.invoke(realm, object, string) : null) {
      results.add(result);
      if (global) {
        Object matched = Conversions.toStringValue(result.get(0));
        RegExpExec.advanceIfEmpty(object, matched, string, RegExpExec.isUnicode(flags));
      }
    }
    return results;
  }
}
