package dev.badak.runtime.object;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AllocationSiteTest extends InsideAnAgent {
  @Test
  void laterObjectsHaveRoomForWhatTheFirstGrewTo() {
    AllocationSite site = AllocationSite.of(object());
    JsObject first = grow(site.allocate(), 6);
    JsObject second = grow(site.allocate(), 6);

    assertThat(field(first, "k5").inline).isFalse();
    assertThat(field(second, "k5").inline).isTrue();
    assertThat(first.shape.isSuperseded()).isTrue();
    assertThat(second.shape.isSuperseded()).isFalse();
  }

  @Test
  void aGuessThatWasTooLargeShrinks() {
    AllocationSite site = AllocationSite.of(object());
    JsObject first = fill(site.allocate(), "n", 1);

    assertThat(site.root().layout).isEqualTo(Layout.fitting(0, 1));
    assertThat(first.get("n")).isEqualTo(1);
  }

  @Test
  void oneSmallObjectDoesNotUndoWhatWasLearnt() {
    AllocationSite site = AllocationSite.of(object());
    List<JsObject> made = List.of(grow(site.allocate(), 6), grow(site.allocate(), 1));

    assertThat(site.root().layout).isEqualTo(Layout.fitting(6, 0));
    assertThat(made.getLast().shape.origin()).isSameAs(site.root());
  }

  @Test
  void learningEnds() {
    AllocationSite site = AllocationSite.of(object());
    List<JsObject> made = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      made.add(grow(site.allocate(), 2));
    }
    Shape root = site.root();

    made.add(grow(site.allocate(), 12));

    assertThat(site.isLearning()).isFalse();
    assertThat(site.root()).isSameAs(root);
    assertThat(made.getLast().get("k11")).isEqualTo("value");
  }

  @Test
  void aPrototypeHasOneSite() {
    JsObject prototype = object();

    assertThat(AllocationSite.of(prototype))
        .isSameAs(AllocationSite.of(prototype))
        .isNotSameAs(AllocationSite.of(object()));
  }

  @Test
  void anArraySiteRemembersTheWidestKind() {
    ArraySite site = new ArraySite();
    for (Object value : List.of("text", 0.5)) {
      JsArray array = JsArray.of(realm, 1);
      array.site = site;
      array.append(value);
    }

    assertThat(site.kind()).isEqualTo(ElementKind.REFERENCE);
  }

  private static JsObject grow(JsObject object, int fields) {
    for (int i = 0; i < fields; i++) {
      fill(object, "k" + i, "value");
    }
    return object;
  }
}
