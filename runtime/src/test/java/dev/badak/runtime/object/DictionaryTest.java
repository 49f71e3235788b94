package dev.badak.runtime.object;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.runtime.speculation.Assumption;
import dev.badak.runtime.value.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class DictionaryTest extends InsideAnAgent {
  @Test
  void deletingAnOlderFieldMakesADictionaryThatKeepsTheOrder() {
    Symbol symbol = new Symbol("s");
    JsObject object = object(symbol, 0, "a", 1, "b", 2.5, "c", "three", 7L, 0);

    object.delete("a");
    fill(object, "a", 4);

    assertThat(object.shape.dictionary).isNotNull();
    assertThat(object.ownKeys()).containsExactly(7L, "b", "c", "a", symbol);
    assertThat(object.get("b")).isEqualTo(2.5);
  }

  @Test
  void tooManyFieldsMakeADictionary() {
    JsObject object = object();
    for (int i = 0; i < NamedProperties.MAX_FIELDS; i++) {
      fill(object, "k" + i, i);
    }
    assertThat(object.shape.dictionary).isNull();

    fill(object, "one more", 0);

    assertThat(object.shape.dictionary).isNotNull();
    assertThat(object.get("k1000")).isEqualTo(1000);
  }

  @Test
  void keysThatAreDataStopGrowingTheShapeTree() {
    List<JsObject> objects = new ArrayList<>();
    for (int i = 0; i < 2000; i++) {
      objects.add(object("k" + i, i));
    }

    assertThat(objects.getLast().shape.dictionary).isNotNull();
    assertThat(object("k1", 1).shape).isSameAs(objects.get(1).shape);
  }

  @Test
  void aLookupOutlivesAssignmentsAndOtherKeys() {
    JsObject top = object("m", 1);
    JsObject middle = prototypeBelow(top);
    Lookup lookup = lookUp(middle, "m");

    fill(top, "m", 2);
    fill(middle, "other", 3);

    assertThat(lookup.valid().holds()).isTrue();
    assertThat(lookup.own()).isFalse();
    assertThat(requireNonNull(lookup.cell()).get()).isEqualTo(2);
    assertThat(lookUp(middle, "m")).isSameAs(lookup);
  }

  @Test
  void shadowingEndsTheLookupsBelowAndNotThoseAbove() {
    JsObject top = object("m", 1);
    JsObject middle = prototypeBelow(top);
    Lookup below = lookUp(prototypeBelow(middle), "m");
    Lookup above = lookUp(top, "m");

    fill(middle, "m", 2);

    assertThat(below.valid().holds()).isFalse();
    assertThat(above.valid().holds()).isTrue();
  }

  @Test
  void aMissEndsWhenAnyPrototypeGainsTheKey() {
    Lookup miss = lookUp(prototypeBelow(object()), "late");
    assertThat(miss.cell()).isNull();

    fill(realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE), "late", 1);

    assertThat(miss.valid().holds()).isFalse();
  }

  @Test
  void deletingRedefiningFreezingAndRelinkingEachEndALookup() {
    List<Consumer<JsObject>> changes =
        List.of(
            middle -> requireNonNull(middle.getPrototypeOf()).delete("m"),
            middle -> requireNonNull(middle.getPrototypeOf()).put("m", 1, Attributes.NONE),
            middle -> requireNonNull(middle.getPrototypeOf()).restrict(Attributes.WRITABLE),
            middle -> middle.setPrototypeOf(object("m", 2)));
    for (Consumer<JsObject> change : changes) {
      JsObject middle = prototypeBelow(object("m", 1));
      Lookup lookup = lookUp(prototypeBelow(middle), "m");

      change.accept(middle);

      assertThat(lookup.valid().holds()).isFalse();
    }
  }

  @Test
  void thereIsNoLookupThroughAnObjectThatAnswersForTheKey() {
    JsObject belowArray = prototypeBelow(JsArray.empty(realm));

    assertThat(Lookup.from(belowArray, "length")).isNull();
    assertThat(Lookup.from(belowArray, "other")).isNotNull();
  }

  @Test
  void aCellIsAConstantUntilItHasChangedAFewTimes() {
    Cell cell = new Cell("first", Attributes.ALL);
    Assumption unchanged = requireNonNull(cell.unchanged());

    cell.set("first");
    assertThat(unchanged.holds()).isTrue();
    cell.set("second");
    assertThat(unchanged.holds()).isFalse();
    assertThat(cell.unchanged()).isNotNull();
    cell.set("third");
    cell.set("fourth");
    assertThat(cell.unchanged()).isNull();
  }

  @Test
  void cachedKeysFollowAChangeToADictionary() {
    JsObject table = fill(JsObject.create(null), "a", 1, "b", 2);
    assertThat(EnumerableKeys.own(table)).containsExactly("a", "b");

    table.put("a", 1, Attributes.HIDDEN);
    fill(table, "c", 3);

    assertThat(EnumerableKeys.own(table)).containsExactly("b", "c");
  }

  private static JsObject prototypeBelow(JsObject parent) {
    JsObject object = JsObject.create(parent);
    object.asPrototype();
    return object;
  }

  private static Lookup lookUp(JsObject object, String key) {
    return requireNonNull(Lookup.from(object, key));
  }
}
