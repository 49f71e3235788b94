package dev.badak.stdlib.array;

import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.operation.ArrayIteration;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.operation.NativeIterator;
import dev.badak.runtime.value.Numbers;
import dev.badak.stdlib.family.Family;
import dev.badak.stdlib.family.IterationKind;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-array-iterator-objects, over an array, a typed array or anything with a length. */
public final class ArrayIterator extends NativeIterator implements ArrayIteration.Seekable {
  private final Realm realm;
  private final IterationKind kind;

  /** Null once the iterator has finished, however the array grows later. */
  private @Nullable JsObject array;

  private long index;

  public ArrayIterator(Realm realm, JsObject array, IterationKind kind) {
    super(
        realm.intrinsic(Intrinsic.ARRAY_ITERATOR_PROTOTYPE),
        realm.function(Intrinsic.ARRAY_ITERATOR_NEXT));
    this.realm = realm;
    this.array = array;
    this.kind = kind;
  }

  /** ECMA-262 #sec-%arrayiteratorprototype%.next */
  @Builtin(name = "next", kind = Builtin.Kind.HIDDEN)
  static Object next(Realm realm, Object self) {
    return Iteration.resultOfStep(
        realm, Family.receiver(self, ArrayIterator.class, "Array Iterator.prototype.next").step());
  }

  @Override
  public @Nullable Object step() {
    JsObject source = array;
    if (source == null) {
      return null;
    }
    long at = index;
    if (at >= lengthOf(source)) {
      array = null;
      return null;
    }
    index = at + 1;
    if (kind == IterationKind.VALUES) {
      return source.get(at);
    }
    Object key = Numbers.box(at);
    return kind == IterationKind.KEYS
        ? key
        : new JsArray(realm.arrayShape(), new Object[] {key, source.get(at)}, 2);
  }

  @Override
  public void seek(int index) {
    this.index = index;
  }

  private static long lengthOf(JsObject source) {
    if (!(source instanceof JsTypedArray typed)) {
      return Access.lengthOfArrayLike(source);
    } else if (typed.isOutOfBounds()) {
      throw BufferView.outOfBoundsError("Array Iterator.prototype.next");
    }
    return typed.length();
  }
}
