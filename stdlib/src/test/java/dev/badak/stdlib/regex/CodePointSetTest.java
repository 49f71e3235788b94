package dev.badak.stdlib.regex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class CodePointSetTest {
  private static final int SIZE = 300;

  private final Random random = new Random(1);

  @Test
  void operationsAndGuardsAgreeWithABitSet() {
    for (int round = 0; round < 100; round++) {
      BitSet left = new BitSet();
      BitSet right = new BitSet();
      CodePointSet a = fill(left);
      CodePointSet b = fill(right);
      for (int c = 0; c < SIZE; c++) {
        assertThat(a.complement().contains(c)).isEqualTo(!left.get(c));
        assertThat(a.union(b).contains(c)).isEqualTo(left.get(c) || right.get(c));
        assertThat(a.intersection(b).contains(c)).isEqualTo(left.get(c) && right.get(c));
        assertThat(a.minus(b).contains(c)).isEqualTo(left.get(c) && !right.get(c));
        assertThat(Guard.of(a).allows(Math.min(c, Guard.HIGH)))
            .isEqualTo(c < Guard.HIGH ? left.get(c) : left.length() > Guard.HIGH);
      }
    }
  }

  private CodePointSet fill(BitSet model) {
    CodePointSet.Builder set = new CodePointSet.Builder();
    for (int i = random.nextInt(6); i > 0; i--) {
      int first = random.nextInt(SIZE);
      int last = first + random.nextInt(40);
      set.add(first, last);
      model.set(first, last + 1);
    }
    return set.build();
  }
}
