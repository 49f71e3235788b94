package dev.badak.stdlib.regexp;

import static dev.badak.runtime.builtin.Builtin.Kind.GETTER;
import static dev.badak.runtime.builtin.Builtin.Kind.SETTER;
import static java.util.Objects.requireNonNull;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.regex.Regex;
import org.jspecify.annotations.Nullable;

/**
 * {@code RegExp.$1} and its kin (https://github.com/tc39/proposal-regexp-legacy-features). Nearly
 * no program reads them, so a match records only where it began, and a read matches there again.
 */
final class LegacyStatics {
  private @Nullable Regex regex;
  private Object subject = "";
  private int start;

  /** What a script assigned to {@code input} since the last match. */
  private @Nullable Object assignedInput;

  private int @Nullable [] repeated;

  void record(Regex matched, Subject in, int[] match) {
    regex = matched;
    subject = in.value();
    start = match[0] - in.begin();
    assignedInput = null;
    repeated = null;
  }

  /** The ends of each group, as indices of the subject's value. */
  private int[] bounds() {
    if (regex == null) {
      return new int[2];
    }
    if (repeated == null) {
      Subject in = Subject.of(subject);
      int[] match =
          requireNonNull(regex.matchAt(in.base(), in.begin(), in.end(), in.begin() + start));
      repeated = new int[2 * (regex.groupCount() + 1)];
      for (int i = 0; i < repeated.length; i++) {
        repeated[i] = match[i] - in.begin();
      }
    }
    return repeated;
  }

  private Object group(int group) {
    int[] bounds = bounds();
    return 2 * group >= bounds.length || bounds[2 * group] < 0
        ? ""
        : Strings.slice(subject, bounds[2 * group], bounds[2 * group + 1]);
  }

  private static LegacyStatics of(Realm realm, Object self) {
    if (self != realm.intrinsic(Intrinsic.REGEXP)) {
      throw Errors.typeError("The last match is only available on the RegExp constructor itself");
    }
    return RegExpRealm.of(realm).statics;
  }

  @Builtin(name = "input", kind = GETTER, aliases = "$_")
  static Object input(Realm realm, Object self) {
    LegacyStatics last = of(realm, self);
    return last.assignedInput != null ? last.assignedInput : last.subject;
  }

  @Builtin(name = "input", length = 1, kind = SETTER, aliases = "$_")
  static void setInput(Realm realm, Object self, Object value) {
    of(realm, self).assignedInput = Conversions.toStringValue(value);
  }

  @Builtin(name = "lastMatch", kind = GETTER, aliases = "$&")
  static Object lastMatch(Realm realm, Object self) {
    return of(realm, self).group(0);
  }

  @Builtin(name = "lastParen", kind = GETTER, aliases = "$+")
  static Object lastParen(Realm realm, Object self) {
    LegacyStatics last = of(realm, self);
    return last.group(Math.max(last.bounds().length / 2 - 1, 1));
  }

  @Builtin(name = "leftContext", kind = GETTER, aliases = "$`")
  static Object leftContext(Realm realm, Object self) {
    LegacyStatics last = of(realm, self);
    return Strings.slice(last.subject, 0, last.start);
  }

  @Builtin(name = "rightContext", kind = GETTER, aliases = "$'")
  static Object rightContext(Realm realm, Object self) {
    LegacyStatics last = of(realm, self);
    return Strings.slice(last.subject, last.bounds()[1], Strings.length(last.subject));
  }

  @Builtin(name = "$1", kind = GETTER)
  static Object group1(Realm realm, Object self) {
    return of(realm, self).group(1);
  }

  @Builtin(name = "$2", kind = GETTER)
  static Object group2(Realm realm, Object self) {
    return of(realm, self).group(2);
  }

  @Builtin(name = "$3", kind = GETTER)
  static Object group3(Realm realm, Object self) {
    return of(realm, self).group(3);
  }

  @Builtin(name = "$4", kind = GETTER)
  static Object group4(Realm realm, Object self) {
    return of(realm, self).group(4);
  }

  @Builtin(name = "$5", kind = GETTER)
  static Object group5(Realm realm, Object self) {
    return of(realm, self).group(5);
  }

  @Builtin(name = "$6", kind = GETTER)
  static Object group6(Realm realm, Object self) {
    return of(realm, self).group(6);
  }

  @Builtin(name = "$7", kind = GETTER)
  static Object group7(Realm realm, Object self) {
    return of(realm, self).group(7);
  }

  @Builtin(name = "$8", kind = GETTER)
  static Object group8(Realm realm, Object self) {
    return of(realm, self).group(8);
  }

  @Builtin(name = "$9", kind = GETTER)
  static Object group9(Realm realm, Object self) {
    return of(realm, self).group(9);
  }
}
