package dev.badak.stdlib.iterator;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Iteration;
import dev.badak.runtime.operation.NativeIterator;
import dev.badak.stdlib.family.Family;
import org.jspecify.annotations.Nullable;

/**
 * ECMA-262 #sec-iterator-helper-objects. The specification makes each a generator; here a subclass
 * keeps its place in fields, and this class gives it a generator's states.
 */
abstract class IteratorHelper extends NativeIterator {
  private enum State {
    UNSTARTED,
    SUSPENDED,
    RUNNING,
    FINISHED
  }

  final Realm realm;

  /** What {@code return} closes. */
  final OpenIterators open;

  private State state = State.UNSTARTED;

  IteratorHelper(Realm realm, OpenIterators open) {
    super(
        realm.intrinsic(Intrinsic.ITERATOR_HELPER_PROTOTYPE),
        realm.function(Intrinsic.ITERATOR_HELPER_NEXT));
    this.realm = realm;
    this.open = open;
  }

  IteratorHelper(Realm realm, Iteration source) {
    this(realm, new OpenIterators());
    open.add(source);
  }

  /** The next value or null. It is not called again once it has given null or thrown. */
  abstract @Nullable Object advance();

  /** ECMA-262 #sec-%iteratorhelperprototype%.next */
  @Builtin(name = "next", kind = Builtin.Kind.HIDDEN)
  static Object next(Realm realm, Object self) {
    return Iteration.resultOfStep(
        realm,
        Family.receiver(self, IteratorHelper.class, "Iterator Helper.prototype.next").step());
  }

  /** ECMA-262 #sec-%iteratorhelperprototype%.return */
  @Builtin(name = "return")
  static Object finish(Realm realm, Object self) {
    IteratorHelper helper =
        Family.receiver(self, IteratorHelper.class, "Iterator Helper.prototype.return");
    if (helper.canResume()) {
      helper.state = helper.state == State.UNSTARTED ? State.FINISHED : State.RUNNING;
      try {
        helper.open.close();
      } finally {
        helper.state = State.FINISHED;
      }
    }
    return Iteration.result(realm, UNDEFINED, true);
  }

  @Override
  public final @Nullable Object step() {
    if (!canResume()) {
      return null;
    }
    Object value = null;
    state = State.RUNNING;
    try {
      value = advance();
      return value;
    } finally {
      state = value == null ? State.FINISHED : State.SUSPENDED;
    }
  }

  private boolean canResume() {
    if (state == State.RUNNING) {
      throw Errors.typeError("Generator is already running");
    }
    return state != State.FINISHED;
  }
}
