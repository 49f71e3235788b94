package dev.badak.stdlib.regexp;

import static dev.badak.runtime.value.Oddball.NULL;

import dev.badak.grammar.regex.RegexFlags;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Numbers;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.regex.Regex;
import org.jspecify.annotations.Nullable;

/** Running a regular expression once, for all the operations that are built on {@code exec}. */
final class RegExpExec {
  private RegExpExec() {}

  /** ECMA-262 #sec-regexp.prototype.exec */
  @Builtin(name = "exec", length = 1, kind = Builtin.Kind.HIDDEN)
  static Object exec(Realm realm, Object self, Object string) {
    RegExpObject regexp = Family.receiver(self, RegExpObject.class, "RegExp.prototype.exec");
    JsObject result = builtinExec(realm, regexp, Conversions.toStringValue(string));
    return result == null ? NULL : result;
  }

  /** ECMA-262 #sec-regexpexec; null when there is no match. */
  static @Nullable JsObject invoke(Realm realm, JsObject object, Object string) {
    if (RegExpObject.unmodified(realm, object) == null) {
      realm.agent.interrupts.poll();
      if (object.get("exec") instanceof JsFunction exec) {
        Object result = exec.call(object, string);
        if (result != NULL && !(result instanceof JsObject)) {
          throw Errors.typeError(Errors.describe(result) + " is not an object or null");
        }
        return result instanceof JsObject match ? match : null;
      }
    }
    return builtinExec(
        realm, Family.receiver(object, RegExpObject.class, "RegExp.prototype.exec"), string);
  }

  /** ECMA-262 #sec-regexpbuiltinexec; null when there is no match. */
  static @Nullable JsObject builtinExec(Realm realm, RegExpObject regexp, Object string) {
    Subject subject = Subject.of(string);
    int[] match = step(regexp, subject);
    if (match == null) {
      return null;
    }
    RegExpRealm home = regexp.home.realm == realm ? regexp.home : RegExpRealm.of(realm);
    return MatchResults.array(home, regexp.regex(), subject, match);
  }

  /** All that {@code exec} does, up to making the array. */
  static int @Nullable [] step(RegExpObject regexp, Subject subject) {
    long lastIndex = regexp.lastIndex();
    // Converting lastIndex may have called compile, so the pattern is read only now.
    Regex regex = regexp.regex();
    boolean tracks = regex.has(RegexFlags.GLOBAL | RegexFlags.STICKY);
    long from = subject.begin() + (tracks ? lastIndex : 0);
    int[] match = from > subject.end() ? null : subject.match(regex, (int) from);
    if (tracks) {
      regexp.setLastIndex(match == null ? 0 : match[1] - subject.begin());
    }
    if (match != null) {
      regexp.home.statics.record(regex, subject, match);
    }
    return match;
  }

  /** Moves {@code lastIndex} past an empty match, so that a global search cannot stall. */
  static void advanceIfEmpty(JsObject object, Object matched, Object string, boolean unicode) {
    if (Strings.length(matched) == 0) {
      long index = Conversions.toLength(object.get(RegExpObject.LAST_INDEX));
      Access.set(object, RegExpObject.LAST_INDEX, Numbers.box(advance(string, index, unicode)));
    }
  }

  /** {@link Subject#advance} for an index of the string value, which may lie far outside it. */
  static long advance(Object string, long index, boolean unicode) {
    if (index >= Strings.length(string)) {
      return index + 1;
    }
    Subject subject = Subject.of(string);
    return (long) subject.advance(subject.begin() + (int) index, unicode) - subject.begin();
  }

  /** The receiver of a method that works on any object. */
  static JsObject receiver(Object self, String method) {
    return Family.receiver(self, JsObject.class, method);
  }

  static String flagsOf(JsObject object) {
    return Conversions.toText(object.get("flags"));
  }

  static boolean isUnicode(String flags) {
    return flags.contains("u") || flags.contains("v");
  }

  /** The constructor for the private copy that {@code matchAll} and {@code split} work with. */
  static JsFunction species(Realm realm, JsObject object) {
    return Access.speciesConstructor(object, realm.function(Intrinsic.REGEXP));
  }
}
