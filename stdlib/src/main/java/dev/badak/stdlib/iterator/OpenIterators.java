package dev.badak.stdlib.iterator;

import dev.badak.runtime.object.JsException;
import dev.badak.runtime.operation.Iteration;
import java.util.ArrayList;
import java.util.List;

/** The iterators that must be closed if work stops early (ECMA-262 #sec-iteratorcloseall). */
final class OpenIterators {
  private final List<Iteration> open = new ArrayList<>(2);

  void add(Iteration iteration) {
    open.add(iteration);
  }

  /** For an iterator that has finished or thrown. */
  void remove(Iteration iteration) {
    open.remove(iteration);
  }

  boolean isEmpty() {
    return open.isEmpty();
  }

  /** Closes all, the newest first, and throws the first error that any of them threw. */
  void close() {
    try {
      while (!open.isEmpty()) {
        Iteration.close(open.removeLast().iterator());
      }
    } catch (JsException | StackOverflowError thrown) {
      closeQuietly();
      throw thrown;
    }
  }

  /** Closes all while an exception is on its way out. */
  void closeQuietly() {
    while (!open.isEmpty()) {
      Iteration.closeQuietly(open.removeLast().iterator());
    }
  }
}
