package dev.badak.stdlib.string;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.operation.NativeIterator;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.family.Family;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-string-iterator-objects */
final class StringIterator extends NativeIterator {
  private final Object text;
  private int position;

  StringIterator(Realm realm, Object text) {
    super(
        realm.intrinsic(Intrinsic.STRING_ITERATOR_PROTOTYPE),
        realm.function(Intrinsic.STRING_ITERATOR_NEXT));
    this.text = text;
  }

  /** ECMA-262 #sec-%stringiteratorprototype%.next */
  @Builtin(name = "next", kind = Builtin.Kind.HIDDEN)
  static Object next(Realm realm, Object self) {
    StringIterator iterator =
        Family.receiver(self, StringIterator.class, "String Iterator.prototype.next");
    return Iteration.resultOfStep(realm, iterator.step());
  }

  @Override
  public @Nullable Object step() {
    if (position == Strings.length(text)) {
      return null;
    }
    int point = Strings.codePointAt(text, position);
    boolean isPair = point > Character.MAX_VALUE;
    position += isPair ? 2 : 1;
    return isPair ? Character.toString(point) : Strings.of(point);
  }
}
