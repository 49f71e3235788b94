package dev.badak.runtime.object;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.badak.runtime.value.Keys;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ElementsTest extends InsideAnAgent {
  @Test
  void anArrayStartsWithTheNarrowestKind() {
    assertThat(JsArray.of(realm, 1, null, 2).elements).isInstanceOf(int[].class);
    assertThat(JsArray.of(realm, 1, -0.0).elements).isInstanceOf(double[].class);
    assertThat(JsArray.of(realm, 1, UNDEFINED).elements).isExactlyInstanceOf(Object[].class);
  }

  @Test
  void aStoreMadeFromAnArrayOfStringsTakesAnyValue() {
    JsArray array = JsArray.of(realm, (Object[]) new String[] {"a"});
    fill(array, 0L, 1);

    assertThat(array.get(0)).isEqualTo(1);
  }

  @Test
  void doublingIndicesDoNotKeepAStoreDense() {
    JsArray array = JsArray.empty(realm);
    for (long index = 1; index <= 1 << 20; index *= 2) {
      array.put(index, 1);
    }

    assertThat(array.elements).isInstanceOf(SparseElements.class);
    assertThat(array.get(1 << 19)).isEqualTo(1);
  }

  @Test
  void wideningKeepsValuesAndHoles() {
    JsArray array = JsArray.of(realm, 1, null, 3);

    array.append(0.5);
    assertThat(array.elements).isInstanceOf(double[].class);
    array.append("text");

    assertThat(array.ownKeys()).containsExactly(0L, 2L, 3L, 4L, "length");
    assertThat(List.of(array.get(0), array.get(1), array.get(3), array.get(4)))
        .containsExactly(1, UNDEFINED, 0.5, "text");
  }

  @Test
  void valuesThatLookLikeHolesAreKept() {
    JsArray array = JsArray.of(realm, 1);

    array.append(Elements.INT_HOLE);
    array.append(Double.longBitsToDouble(Elements.DOUBLE_HOLE));

    assertThat(array.get(1)).isEqualTo(Integer.MIN_VALUE);
    assertThat(array.get(2)).isEqualTo(Double.valueOf(Double.NaN));
  }

  @Test
  void aFarIndexMakesTheStoreSparseAndFillingInMakesItDense() {
    JsArray array = JsArray.empty(realm);

    fill(array, 50_000L, 1);
    assertThat(array.isDense()).isFalse();
    for (long i = 0; i < 50_000; i++) {
      fill(array, i, 2);
    }

    assertThat(array.isDense()).isTrue();
    assertThat(array.length()).isEqualTo(50_001);
    assertThat(array.get(50_000)).isEqualTo(1);
  }

  @Test
  void theLastIndexGivesTheLongestLength() {
    JsArray array = JsArray.empty(realm);

    fill(array, Keys.of(Keys.MAX_INDEX), "last", Keys.of(Keys.MAX_INDEX + 1), "named");

    assertThat(array.get("length")).isEqualTo(4294967295.0);
    assertThat(array.ownKeys()).containsExactly(Keys.MAX_INDEX, "length", "4294967295");
  }

  @Test
  void anyRestrictionEndsDenseness() {
    List<Consumer<JsArray>> restrictions =
        List.of(
            JsArray::preventExtensions,
            array -> array.put(0L, 1, Attributes.ENUMERABLE),
            array -> array.defineOwnProperty("length", Descriptor.data(2, Attributes.NONE)));
    for (Consumer<JsArray> restriction : restrictions) {
      JsArray array = JsArray.of(realm, 1, 2);

      restriction.accept(array);
      array.put(1L, 3);

      assertThat(array.isDense()).isFalse();
    }
  }

  @Test
  void whatWasCutOffDoesNotReturn() {
    JsArray array = JsArray.of(realm, 1, 2, 3);

    fill(array, "length", 1, "length", 3);

    assertThat(array.ownKeys()).containsExactly(0L, "length");
  }

  @Test
  void shrinkingStopsAtAnElementThatCannotBeDeleted() {
    JsArray array = JsArray.of(realm, 1, 2, 3);
    array.put(1L, 2, Attributes.WRITABLE);

    assertThat(array.resize(0)).isFalse();
    assertThat(array.length()).isEqualTo(2);
  }

  @Test
  void aFractionalLengthIsRefused() {
    JsArray array = JsArray.empty(realm);

    assertThatThrownBy(() -> array.set("length", 1.5, array))
        .isInstanceOf(JsException.class)
        .hasMessageContaining("Invalid array length");
  }

  @Test
  void prototypesArePlainUntilOneGainsAnElement() {
    JsArray holey = JsArray.of(realm, 1, null);
    fill(object(), 1L, "own");
    assertThat(agent.plainPrototypes.holds()).isTrue();

    fill(realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE), 1L, "inherited");

    assertThat(agent.plainPrototypes.holds()).isFalse();
    assertThat(holey.get(1)).isEqualTo("inherited");
  }

  @Test
  void prototypesArePlainUntilAnObjectWithElementsBecomesOne() {
    object().setPrototypeOf(JsArray.of(realm, 1));

    assertThat(agent.plainPrototypes.holds()).isFalse();
  }

  @Test
  void appendingToAPrototypeThatHasSpareRoomIsNoticed() {
    JsArray prototype = JsArray.empty(realm);
    JsObject heir = JsObject.create(prototype);
    fill(prototype, "length", 1, "length", 0);

    prototype.append(1);

    assertThat(heir.get(0)).isEqualTo(1);
    assertThat(agent.plainPrototypes.holds()).isFalse();
  }
}
