package dev.badak.runtime.object;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.runtime.speculation.Assumption;
import dev.badak.runtime.value.Symbol;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShapeTest extends InsideAnAgent {
  @Test
  void objectsBuiltInTheSameOrderShareAShape() {
    assertThat(object("x", 1, "y", "a").shape).isSameAs(object("x", 2, "y", "b").shape);
  }

  @Test
  void keysAreComparedByTheirCharacters() {
    assertThat(object("ab", 1).shape).isSameAs(object("a".concat("b"), 1).shape);
  }

  @Test
  void orderAttributesAndPrototypeEachTellShapesApart() {
    Shape shape = object("x", 1, "y", 2).shape;
    JsObject hidden = object("x", 1);
    hidden.put("y", 2, Attributes.HIDDEN);

    assertThat(object("y", 2, "x", 1).shape).isNotSameAs(shape);
    assertThat(hidden.shape).isNotSameAs(shape);
    assertThat(fill(JsObject.create(object()), "x", 1, "y", 2).shape).isNotSameAs(shape);
  }

  @Test
  void aShapeSeesNoFieldOfItsChildrenOrSiblings() {
    JsObject parent = object("x", 1);
    JsObject child = object("x", 1, "y", 2);
    JsObject sibling = object("x", 1, "z", 3);

    assertThat(child.shape.follows(parent.shape)).isTrue();
    assertThat(parent.get("y")).isSameAs(UNDEFINED);
    assertThat(sibling.get("y")).isSameAs(UNDEFINED);
    assertThat(child.get("z")).isSameAs(UNDEFINED);
    assertThat(sibling.get("z")).isEqualTo(3);
  }

  @Test
  void fieldsBeyondTheInlineSlotsSpill() {
    JsObject object = object();
    for (int i = 0; i < 40; i++) {
      fill(object, "text" + i, "v" + i, "number" + i, i + 0.5);
    }

    assertThat(field(object, "text0").inline).isTrue();
    assertThat(field(object, "text39").inline).isFalse();
    assertThat(field(object, "number39").inline).isFalse();
    for (int i = 0; i < 40; i++) {
      assertThat(object.get("text" + i)).isEqualTo("v" + i);
      assertThat(object.get("number" + i)).isEqualTo(i + 0.5);
    }
  }

  @Test
  void deletingTheNewestFieldStepsBack() {
    JsObject object = object("x", 1, "y", 2);
    object.delete("y");

    assertThat(object.shape).isSameAs(object("x", 1).shape);
  }

  @Test
  void aFieldWidensFromIntToDoubleToReference() {
    JsObject object = object("x", 1, "y", 2);
    assertThat(field(object, "x").representation).isEqualTo(Representation.INT);

    fill(object, "x", -0.0);
    assertThat(field(object, "x").representation).isEqualTo(Representation.DOUBLE);
    assertThat(object.get("x")).isEqualTo(Double.valueOf(-0.0));

    fill(object, "x", "text");
    assertThat(field(object, "x").representation).isEqualTo(Representation.REFERENCE);
    assertThat(object.get("x")).isEqualTo("text");
    assertThat(object.get("y")).isEqualTo(2);
  }

  @Test
  void aDoubleFieldTakesAnIntAndGivesItBackAsOne() {
    JsObject object = object("x", 0.5);
    Shape shape = object.shape;
    fill(object, "x", 7);

    assertThat(object.shape).isSameAs(shape);
    assertThat(object.get("x")).isEqualTo(7);
  }

  @Test
  void wideningDeprecatesTheWholeBranchAndNothingElse() {
    Shape above = object("a", 1).shape;
    Shape beside = object("a", 1, "other", 1).shape;
    Shape below = object("a", 1, "b", 1, "c", 1).shape;
    Assumption current = below.current();

    fill(object("a", 1, "b", 1), "b", 0.5);

    assertThat(below.isDeprecated()).isTrue();
    assertThat(current.holds()).isFalse();
    assertThat(above.isDeprecated()).isFalse();
    assertThat(beside.isDeprecated()).isFalse();
  }

  @Test
  void anObjectOfADeprecatedShapeStaysRightUntilItMigrates() {
    JsObject old = object("x", 1, "y", 2, "z", "last");
    JsObject widened = fill(object("x", 1, "y", 2, "z", "last"), "x", "text");
    assertThat(old.get("y")).isEqualTo(2);

    old.migrate();

    assertThat(old.shape).isSameAs(widened.shape);
    assertThat(old.shape.isMigrationTarget()).isTrue();
    assertThat(List.of(old.get("x"), old.get("y"), old.get("z"))).containsExactly(1, 2, "last");
  }

  @Test
  void newObjectsTakeTheWiderShapeAtOnce() {
    JsObject widened = fill(object("x", 1), "x", 0.5);

    assertThat(object("x", 1).shape).isSameAs(widened.shape);
  }

  @Test
  void migrationKeepsAnObjectNonExtensible() {
    JsObject closed = object("x", 1);
    closed.preventExtensions();
    fill(object("x", 1), "x", 0.5);
    assertThat(closed.shape.isDeprecated()).isTrue();

    closed.migrate();

    assertThat(closed.shape.isDeprecated()).isFalse();
    assertThat(closed.set("y", 1, closed)).isFalse();
  }

  @Test
  void freezingLeavesPrivateNamesWritableAndUnlisted() {
    Symbol secret = Symbol.privateName("#secret");
    JsObject object = object("x", 1);
    object.put(secret, 1, Attributes.WRITABLE);

    object.restrict(Attributes.WRITABLE | Attributes.CONFIGURABLE);

    assertThat(object.set("x", 2, object)).isFalse();
    assertThat(object.set(secret, 2, object)).isTrue();
    assertThat(object.ownKeys()).containsExactly("x");
  }

  @Test
  void changingThePrototypeJoinsThatPrototypesTree() {
    JsObject prototype = object();
    JsObject moved = object("x", 1);
    moved.setPrototypeOf(prototype);

    assertThat(moved.shape).isSameAs(fill(JsObject.create(prototype), "x", 2).shape);
    assertThat(prototype.setPrototypeOf(moved)).isFalse();
  }
}
