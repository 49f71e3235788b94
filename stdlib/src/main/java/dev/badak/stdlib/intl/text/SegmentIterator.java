package dev.badak.stdlib.intl.text;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import dev.badak.stdlib.family.Family;
import org.jspecify.annotations.Nullable;

/** ECMA-402 #sec-segment-iterator-objects */
public final class SegmentIterator extends JsObject {
  private final Segments segments;
  private int position;

  SegmentIterator(Realm realm, Segments segments) {
    super(realm.intrinsic(Intrinsic.INTL_SEGMENT_ITERATOR_PROTOTYPE));
    this.segments = segments;
  }

  @Builtin(name = "next")
  static JsObject next(Realm realm, Object self) {
    SegmentIterator iterator =
        Family.receiver(self, SegmentIterator.class, "%SegmentIterator%.prototype.next");
    return Iteration.resultOfStep(realm, iterator.step(realm));
  }

  private @Nullable JsObject step(Realm realm) {
    if (position == segments.text.length()) {
      return null;
    }
    int start = position;
    position = segments.endOf(start);
    return segments.describe(realm, start, position);
  }
}
