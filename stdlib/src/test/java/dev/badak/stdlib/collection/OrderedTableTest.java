package dev.badak.stdlib.collection;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the table with the specification's model: a list from which nothing is ever removed. */
class OrderedTableTest {
  private final OrderedTable table = OrderedTable.ofPairs();
  private final List<@Nullable Object> model = new ArrayList<>();
  private final Map<Object, Integer> values = new HashMap<>();
  private final OrderedTable.Cursor[] cursors = {table.cursor(), table.cursor(), table.cursor()};
  private final int[] places = new int[cursors.length];

  @ParameterizedTest
  @ValueSource(ints = {3, 40, 300})
  void agreesWithTheModelThroughGrowingShrinkingAndClearing(int distinctKeys) {
    compareWithTheModel(distinctKeys, OrderedTableTest::key);
  }

  @Test
  void agreesWithTheModelWhenKeysCollide() {
    compareWithTheModel(300, number -> collidingKey(number % 4, number / 4));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void keysThatCollideAreSpreadOut(int kind) {
    for (int i = 0; i < 1 << 15; i++) {
      table.put(collidingKey(kind, i), i);
    }
    assertThat(table.size()).isEqualTo(1 << 15);
    assertThat(table.longestChain()).isLessThan(32);
    assertThat(table.copy().get(collidingKey(kind, 77))).isEqualTo(77);
  }

  private void compareWithTheModel(int distinctKeys, IntFunction<Object> keys) {
    SplittableRandom random = new SplittableRandom(distinctKeys);
    for (int step = 0; step < 20_000; step++) {
      Object key = keys.apply(random.nextInt(distinctKeys));
      boolean growing = step / 2000 % 2 == 0;
      if (random.nextInt(3000) == 0) {
        table.clear();
        values.clear();
        Collections.fill(model, null);
      } else if (random.nextInt(20) < (growing ? 17 : 1)) {
        table.put(key, step);
        if (values.put(key, step) == null) {
          model.add(key);
        }
      } else {
        assertThat(table.remove(key)).isEqualTo(values.remove(key) != null);
        Collections.replaceAll(model, key, null);
      }
      for (int i = 0; i < cursors.length; i++) {
        // The last cursor moves so seldom that it misses several rebuilds at a time.
        if (random.nextInt(1 << (5 * i)) == 0) {
          advance(i);
        }
      }
      Object probe = keys.apply(random.nextInt(distinctKeys));
      assertThat(table.get(probe)).isEqualTo(values.get(probe));
      assertThat(table.size()).isEqualTo(values.size());
    }
  }

  private void advance(int i) {
    Object expected = null;
    while (expected == null && places[i] < model.size()) {
      expected = model.get(places[i]++);
    }
    assertThat(cursors[i].next()).isEqualTo(expected);
    if (expected == null) {
      cursors[i] = table.cursor();
      places[i] = 0;
    } else {
      assertThat(cursors[i].value()).isEqualTo(values.get(expected));
    }
  }

  /** Each integer has the hash of the BigInt that follows it. */
  private static Object key(int number) {
    return switch (number % 4) {
      case 0 -> Integer.valueOf(number);
      case 1 -> BigInteger.valueOf(number - 1L);
      case 2 -> "k" + number;
      default -> Double.valueOf(number + 0.5);
    };
  }

  /** All of one kind fall into one bucket of an unsalted table. */
  private static Object collidingKey(int kind, int number) {
    return switch (kind) {
      case 0 -> Integer.valueOf((number << 16) ^ (number << 8));
      case 1 -> BigInteger.valueOf(((number + 1L) << 32) + 31L * (0x8000 - number));
      case 2 -> Integer.toBinaryString(0x8000 | number).replace("0", "Aa").replace("1", "BB");
      default -> Double.valueOf(Double.longBitsToDouble((0x3FE0_0000L + number) * 0x1_0000_0001L));
    };
  }
}
