package dev.badak.runtime.loop;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The active timers, soonest first. Each knows its place in this binary heap, so that stopping one,
 * which is how most time-outs end, needs no search.
 */
final class TimerHeap {
  private final List<Timer> heap = new ArrayList<>();
  private long nextSequence;

  long nextSequence() {
    return nextSequence;
  }

  @Nullable Timer first() {
    return heap.isEmpty() ? null : heap.getFirst();
  }

  List<Timer> all() {
    return heap;
  }

  void add(Timer timer) {
    timer.sequence = nextSequence++;
    heap.add(timer);
    settle(timer, heap.size() - 1);
  }

  void remove(Timer timer) {
    Timer last = heap.removeLast();
    if (last != timer) {
      settle(last, timer.heapIndex);
    }
  }

  /** Moves a vacant place up or down until the timer fits in it. */
  private void settle(Timer timer, int vacant) {
    while (vacant > 0 && precedes(timer, heap.get((vacant - 1) / 2))) {
      place(heap.get((vacant - 1) / 2), vacant);
      vacant = (vacant - 1) / 2;
    }
    for (int child = 2 * vacant + 1; child < heap.size(); child = 2 * vacant + 1) {
      if (child + 1 < heap.size() && precedes(heap.get(child + 1), heap.get(child))) {
        child++;
      }
      if (!precedes(heap.get(child), timer)) {
        break;
      }
      place(heap.get(child), vacant);
      vacant = child;
    }
    place(timer, vacant);
  }

  private void place(Timer timer, int index) {
    heap.set(index, timer);
    timer.heapIndex = index;
  }

  private static boolean precedes(Timer a, Timer b) {
    return a.due != b.due ? a.due < b.due : a.sequence < b.sequence;
  }
}
