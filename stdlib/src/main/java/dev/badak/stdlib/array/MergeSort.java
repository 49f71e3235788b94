package dev.badak.stdlib.array;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsFunction;
import java.util.Arrays;
import java.util.Collections;

/**
 * A stable sort that ends with some permutation of its input whatever the order answers, where the
 * JDK's would throw. Comparisons call JavaScript, so it spends moves to save them: short ranges are
 * sorted by binary insertion, and input that is already in order costs one comparison an element.
 */
public final class MergeSort {
  private static final int LONGEST_INSERTION = 32;
  private static final int POLL_INTERVAL = 1024;

  /** All that the sort asks of its values. */
  public interface Order {
    boolean precedes(Object a, Object b);
  }

  private MergeSort() {}

  /** The order that a script's comparison function gives; NaN counts as equal. */
  public static Order comparing(JsFunction comparator) {
    return new Comparing(comparator);
  }

  /** Sorts the first {@code count} values. If the order throws, some of them may be lost. */
  public static void sort(Object[] values, int count, Order order) {
    sort(values, 0, count, count > LONGEST_INSERTION ? new Object[count / 2] : values, order);
  }

  private static void sort(Object[] values, int from, int to, Object[] spare, Order order) {
    if (to - from <= LONGEST_INSERTION) {
      insert(values, from, to, order);
      return;
    }
    if (to - from > POLL_INTERVAL) {
      Agent.current().interrupts.poll();
    }
    int middle = from + (to - from) / 2;
    sort(values, from, middle, spare, order);
    sort(values, middle, to, spare, order);
    if (order.precedes(values[middle], values[middle - 1])) {
      merge(values, from, middle, to, spare, order);
    }
  }

  private static void merge(
      Object[] values, int from, int middle, int to, Object[] spare, Order order) {
    int leftCount = middle - from;
    System.arraycopy(values, from, spare, 0, leftCount);
    int left = 0;
    int right = middle;
    int out = from;
    while (left < leftCount && right < to) {
      values[out++] = order.precedes(values[right], spare[left]) ? values[right++] : spare[left++];
    }
    System.arraycopy(spare, left, values, out, leftCount - left);
  }

  private static void insert(Object[] values, int from, int to, Order order) {
    for (int next = orderFirstRun(values, from, to, order); next < to; next++) {
      Object value = values[next];
      int low = from;
      int high = next;
      while (low < high) {
        int middle = (low + high) >>> 1;
        if (order.precedes(value, values[middle])) {
          high = middle;
        } else {
          low = middle + 1;
        }
      }
      System.arraycopy(values, low, values, low + 1, next - low);
      values[low] = value;
    }
  }

  /** Finds where the leading run ends, and turns it round if it strictly descends. */
  private static int orderFirstRun(Object[] values, int from, int to, Order order) {
    if (to - from < 2) {
      return to;
    }
    boolean descending = order.precedes(values[from + 1], values[from]);
    int end = from + 2;
    while (end < to && order.precedes(values[end], values[end - 1]) == descending) {
      end++;
    }
    if (descending) {
      Collections.reverse(Arrays.asList(values).subList(from, end));
    }
    return end;
  }

  private record Comparing(JsFunction function) implements Order {
    @Override
    public boolean precedes(Object a, Object b) {
      return Conversions.toNumber(function.code.call2(function, UNDEFINED, a, b)) < 0;
    }
  }
}
