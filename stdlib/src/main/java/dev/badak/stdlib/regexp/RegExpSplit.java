package dev.badak.stdlib.regexp;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static dev.badak.stdlib.regexp.RegExpObject.LAST_INDEX;

import dev.badak.grammar.regex.RegexFlags;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.regex.Regex;
import java.util.ArrayList;
import java.util.List;

/** ECMA-262 #sec-regexp.prototype-%symbol.split% */
public final class RegExpSplit {
  private RegExpSplit() {}

  /** The pieces of a string between the matches, with the groups of each match. */
  @Builtin(name = "@@split", length = 2)
  public static Object split(Realm realm, Object self, Object value, Object limit) {
    JsObject object = RegExpExec.receiver(self, "RegExp.prototype.@@split");
    Object string = Conversions.toStringValue(value);
    RegExpObject regexp = RegExpObject.unmodified(realm, object);
    List<Object> pieces;
    if (regexp != null) {
      // The pattern is read first, as the copy that the protocol makes would have it.
      pieces = splitDirectly(regexp.home, regexp.regex(), Subject.of(string), toLimit(limit));
    } else {
      JsFunction species = RegExpExec.species(realm, object);
      String flags = RegExpExec.flagsOf(object);
      JsObject splitter = species.construct(object, flags.contains("y") ? flags : flags + "y");
      pieces = splitByProtocol(realm, splitter, string, flags, toLimit(limit));
    }
    return JsArray.copyOf(realm, pieces);
  }

  /** The most pieces that a {@code limit} argument allows. */
  public static long toLimit(Object limit) {
    return limit == UNDEFINED ? JsArray.MAX_LENGTH : Conversions.toUint32(limit);
  }

  /** One search finds what the protocol's sticky attempts at each position would. */
  private static List<Object> splitDirectly(
      RegExpRealm home, Regex regex, Subject subject, long limit) {
    List<Object> pieces = new ArrayList<>();
    int begin = subject.begin();
    int end = subject.end();
    if (limit == 0 || (begin == end && regex.matchAt(subject.base(), begin, end, end) != null)) {
      return pieces;
    }
    int pieceStart = begin;
    for (int from = begin; from < end; ) {
      int[] match = regex.find(subject.base(), begin, end, from);
      if (match == null || match[0] == end) {
        break;
      }
      home.statics.record(regex, subject, match);
      if (match[1] == pieceStart) {
        from = subject.advance(from, regex.has(RegexFlags.ANY_UNICODE));
        continue;
      }
      pieces.add(subject.slice(pieceStart, match[0]));
      for (int i = 1; i <= regex.groupCount() && pieces.size() < limit; i++) {
        pieces.add(subject.group(match, i));
      }
      if (pieces.size() == limit) {
        return pieces;
      }
      pieceStart = match[1];
      from = pieceStart;
    }
    pieces.add(subject.slice(pieceStart, end));
    return pieces;
  }

  private static List<Object> splitByProtocol(
      Realm realm, JsObject splitter, Object string, String flags, long limit) {
    List<Object> pieces = new ArrayList<>();
    int size = Strings.length(string);
    if (limit == 0 || (size == 0 && RegExpExec.invoke(realm, splitter, string) != null)) {
      return pieces;
    }
    boolean unicode = RegExpExec.isUnicode(flags);
    int pieceStart = 0;
    for (int at = 0; at < size; ) {
      Access.set(splitter, LAST_INDEX, at);
      JsObject result = RegExpExec.invoke(realm, splitter, string);
      long end = result == null ? 0 : Conversions.toLength(splitter.get(LAST_INDEX));
      if (result == null || Math.min(end, size) == pieceStart) {
        at = (int) RegExpExec.advance(string, at, unicode);
        continue;
      }
      pieces.add(Strings.slice(string, pieceStart, at));
      long length = pieces.size() < limit ? Access.lengthOfArrayLike(result) : 0;
      for (long i = 1; i < length && pieces.size() < limit; i++) {
        realm.agent.interrupts.poll();
        pieces.add(result.get(i));
      }
      if (pieces.size() == limit) {
        return pieces;
      }
      pieceStart = (int) Math.min(end, size);
      at = pieceStart;
    }
    pieces.add(Strings.slice(string, pieceStart, size));
    return pieces;
  }
}
