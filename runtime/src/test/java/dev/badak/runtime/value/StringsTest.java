package dev.badak.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class StringsTest {
  private static final String LONG = "0123456789".repeat(50);

  @Test
  void shortPiecesAreCopiedAndLongOnesAreNot() {
    assertThat(Strings.join("a", "b")).isEqualTo("ab");
    assertThat(Strings.slice(LONG, 1, 4)).isEqualTo("123");
    assertThat(Strings.join(LONG, "b")).isInstanceOf(LazyString.class);
    assertThat(Strings.slice(LONG, 1, 400)).isInstanceOf(LazyString.class);
    assertThat(Strings.join("", LONG)).isSameAs(LONG);
  }

  @Test
  void aRopeOfAnyDepthFlattensWithoutRecursion() {
    Object appended = "";
    Object prepended = "";
    for (int i = 0; i < 300_000; i++) {
      appended = Strings.join(appended, "ab");
      prepended = Strings.join("ab", prepended);
    }

    assertThat(Strings.flat(appended)).isEqualTo("ab".repeat(300_000));
    assertThat(Strings.equal(appended, prepended)).isTrue();
  }

  @Test
  void flatteningIsDoneOnceAndLeavesSharedPartsWhole() {
    Object shared = Strings.join(LONG, "x");
    Object twice = Strings.join(shared, shared);

    assertThat(Strings.flat(twice))
        .isEqualTo(LONG + "x" + LONG + "x")
        .isSameAs(Strings.flat(twice));
    assertThat(Strings.flat(shared)).isEqualTo(LONG + "x");
  }

  @Test
  void aStringThatIsReadWhileItGrowsIsNotFlattenedEachTime() {
    Object text = LONG.repeat(4);
    int flattened = 0;
    for (int i = 0; i < 1000; i++) {
      text = Strings.join(text, "ab");
      assertThat(Strings.charAt(text, i)).isEqualTo((char) ('0' + i % 10));
      flattened += Strings.hasBase(text) ? 1 : 0;
    }

    assertThat(flattened).isEqualTo(1);
    for (int i = 0; i < Strings.length(text); i++) {
      Strings.charAt(text, i);
    }
    assertThat(Strings.hasBase(text)).as("after many reads").isTrue();
  }

  @Test
  void aSliceOfASliceAddsTheOffsets() {
    Object inner = Strings.slice(Strings.slice(LONG, 3, 450), 4, 300);

    assertThat(Strings.charAt(inner, 0)).isEqualTo('7');
    assertThat(Strings.flat(inner)).isEqualTo(LONG.substring(7, 303));
    assertThat(Strings.charAt(inner, 0)).as("once flat").isEqualTo('7');
  }

  @Test
  void slicesAndRopesNest() {
    Object rope = Strings.join(Strings.slice(LONG, 5, 300), Strings.slice(LONG, 2, 200));
    String expected = LONG.substring(5, 300) + LONG.substring(2, 200);

    assertThat(Strings.flat(Strings.slice(rope, 200, 450))).isEqualTo(expected.substring(200, 450));
  }

  @Test
  void namesAreLoweredWithoutRegardToTheirNeighbours() {
    assertThat(Strings.lowerEach("UTF-8 ΑΣ İSO")).isEqualTo("utf-8 ασ i\u0307so");
  }

  @Test
  void trimmingKnowsTheLanguagesWhiteSpace() {
    assertThat(Strings.trim("\ufeff\u00a0\u2028\t a b \u3000\n")).isEqualTo("a b");
    assertThat(Strings.trim("\u001c\u0085\u180e")).hasSize(3);
  }

  @Test
  void onlyTheCanonicalTextOfAnIndexIsOne() {
    assertThat(Keys.of("0")).isEqualTo(0L);
    assertThat(Keys.of("4294967294")).isEqualTo(4294967294L);
    for (String name : List.of("", "00", "01", "-0", "+1", "1.0", "1e3", "4294967295")) {
      assertThat(Keys.of(name)).isSameAs(name);
    }
  }
}
