package dev.badak.stdlib.regexp;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.stdlib.regexp.RegExpObject.LAST_INDEX;

import dev.badak.grammar.regex.RegexFlags;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Equality;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import dev.badak.stdlib.regex.Regex;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operations that report matches: {@code match}, {@code matchAll} and {@code search}. */
public final class RegExpMatch {
  private RegExpMatch() {}

  /** ECMA-262 #sec-regexp.prototype-%symbol.match% */
  @Builtin(name = "@@match", length = 1)
  public static Object match(Realm realm, Object self, Object value) {
    JsObject object = RegExpExec.receiver(self, "RegExp.prototype.@@match");
    Object string = Conversions.toStringValue(value);
    RegExpObject regexp = RegExpObject.unmodified(realm, object);
    JsObject result;
    if (regexp == null) {
      result = matchByProtocol(realm, object, string);
    } else if (regexp.regex().has(RegexFlags.GLOBAL)) {
      result = matchEvery(realm, regexp, Subject.of(string));
    } else {
      result = RegExpExec.builtinExec(realm, regexp, string);
    }
    return result == null ? NULL : result;
  }

  private static @Nullable JsArray matchEvery(Realm realm, RegExpObject regexp, Subject subject) {
    Regex regex = regexp.regex();
    regexp.setLastIndex(0);
    int[] match = subject.match(regex, subject.begin());
    if (match == null) {
      return null;
    }
    List<Object> texts = new ArrayList<>();
    for (; match != null; match = subject.matchAfter(regex, match[0], match[1])) {
      regexp.home.statics.record(regex, subject, match);
      texts.add(subject.group(match, 0));
    }
    return JsArray.copyOf(realm, texts);
  }

  private static @Nullable JsObject matchByProtocol(Realm realm, JsObject object, Object string) {
    String flags = RegExpExec.flagsOf(object);
    if (!flags.contains("g")) {
      return RegExpExec.invoke(realm, object, string);
    }
    Access.set(object, LAST_INDEX, 0);
    JsArray texts = JsArray.empty(realm);
    for (JsObject result = RegExpExec.invoke(realm, object, string);
        result != null;
        result = RegExpExec.invoke(realm, object, string)) {
      Object matched = Conversions.toStringValue(result.get(0));
      texts.append(matched);
      RegExpExec.advanceIfEmpty(object, matched, string, RegExpExec.isUnicode(flags));
    }
    return texts.length == 0 ? null : texts;
  }

  /** ECMA-262 #sec-regexp-prototype-%symbol.matchall% */
  @Builtin(name = "@@matchAll", length = 1)
  static Object matchAll(Realm realm, Object self, Object value) {
    JsObject object = RegExpExec.receiver(self, "RegExp.prototype.@@matchAll");
    Object string = Conversions.toStringValue(value);
    JsFunction species = RegExpExec.species(realm, object);
    String flags = RegExpExec.flagsOf(object);
    JsObject matcher = species.construct(object, flags);
    Access.set(matcher, LAST_INDEX, Numbers.box(Conversions.toLength(object.get(LAST_INDEX))));
    return new RegExpStringIterator(realm, matcher, string, flags);
  }

  /** ECMA-262 #sec-regexp.prototype-%symbol.search% */
  @Builtin(name = "@@search", length = 1)
  public static Object search(Realm realm, Object self, Object value) {
    JsObject object = RegExpExec.receiver(self, "RegExp.prototype.@@search");
    Object string = Conversions.toStringValue(value);
    RegExpObject regexp = RegExpObject.unmodified(realm, object);
    if (regexp == null) {
      return searchByProtocol(realm, object, string);
    }
    Subject subject = Subject.of(string);
    int[] match = subject.match(regexp.regex(), subject.begin());
    if (match == null) {
      return -1;
    }
    regexp.home.statics.record(regexp.regex(), subject, match);
    return match[0] - subject.begin();
  }

  private static Object searchByProtocol(Realm realm, JsObject object, Object string) {
    Object previous = object.get(LAST_INDEX);
    if (!Equality.sameValue(previous, 0)) {
      Access.set(object, LAST_INDEX, 0);
    }
    JsObject result = RegExpExec.invoke(realm, object, string);
    if (!Equality.sameValue(object.get(LAST_INDEX), previous)) {
      Access.set(object, LAST_INDEX, previous);
    }
    return result == null ? -1 : result.get("index");
  }
}
