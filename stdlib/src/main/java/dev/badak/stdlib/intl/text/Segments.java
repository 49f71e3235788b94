package dev.badak.stdlib.intl.text;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import com.ibm.icu.text.BreakIterator;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.intl.service.Report;

/** ECMA-402 #sec-segments-objects */
public final class Segments extends JsObject {
  final String text;

  /** Shared by this object's iterators, each of which keeps its own position. */
  private final BreakIterator breaks;

  private final boolean words;

  Segments(Realm realm, String text, BreakIterator breaks, boolean words) {
    super(realm.intrinsic(Intrinsic.INTL_SEGMENTS_PROTOTYPE));
    this.text = text;
    this.breaks = breaks;
    this.words = words;
    breaks.setText(text);
  }

  @Builtin(name = "containing", length = 1)
  static Object containing(Realm realm, Object self, Object index) {
    Segments segments = Family.receiver(self, Segments.class, "%Segments.prototype%.containing");
    double position = Conversions.toIntegerOrInfinity(index);
    if (position < 0 || position >= segments.text.length()) {
      return UNDEFINED;
    }
    int start = segments.breaks.preceding(segments.breaks.following((int) position));
    return segments.describe(realm, start, segments.endOf(start));
  }

  @Builtin(name = "@@iterator")
  static JsObject iterator(Realm realm, Object self) {
    return new SegmentIterator(
        realm, Family.receiver(self, Segments.class, "%Segments.prototype%[@@iterator]"));
  }

  int endOf(int start) {
    return breaks.current() == start ? breaks.next() : breaks.following(start);
  }

  /** The segment whose end was found last. */
  JsObject describe(Realm realm, int start, int end) {
    return new Report(realm)
        .add("segment", Strings.slice(text, start, end))
        .add("index", start)
        .add("input", text)
        .add("isWordLike", words ? breaks.getRuleStatus() >= BreakIterator.WORD_NONE_LIMIT : null)
        .build();
  }
}
