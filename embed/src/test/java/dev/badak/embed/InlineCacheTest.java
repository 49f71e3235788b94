package dev.badak.embed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.option.JitMode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InlineCacheTest {
  private static final String READ = "function f(o) { return o.x; }";

  /** The states that the caches of {@code f} go through. */
  private static List<String> statesOf(String script) {
    List<String> states = new ArrayList<>();
    try (ObservedEngine observed = new ObservedEngine(JitMode.OFF)) {
      observed
          .engine
          .agent()
          .events
          .listen(
              EngineEvent.CacheChanged.class,
              event -> {
                if (event.where().function().equals("f")) {
                  states.add(event.operation() + " " + event.key() + " " + event.to());
                }
              });
      observed.run(script);
    }
    return states;
  }

  @Test
  void objectsBuiltAlikeShareAShape() {
    assertThat(statesOf(READ + "for (let i = 0; i < 50; i++) f({ x: i, y: 'text' });"))
        .containsExactly("load x monomorphic");
  }

  @Test
  void theOrderOfPropertiesMakesAnotherShape() {
    assertThat(
            statesOf(
                READ + "for (let i = 0; i < 5; i++) { f({ x: 1, y: 1 }); f({ y: 1, x: 1 }); }"))
        .containsExactly("load x monomorphic", "load x polymorphic");
  }

  @Test
  void thePrototypeIsPartOfTheShape() {
    assertThat(statesOf(READ + "f(Object.create({ x: 1 })); f(Object.create({ x: 1 }));"))
        .containsExactly("load x monomorphic", "load x polymorphic");
  }

  @Test
  void manyShapesMakeItMegamorphicForGood() {
    assertThat(statesOf(READ + "for (let i = 0; i < 40; i++) f({ ['p' + i]: 0, x: i });"))
        .containsSubsequence("load x monomorphic", "load x polymorphic")
        .endsWith("load x megamorphic")
        .containsOnlyOnce("load x megamorphic");
  }

  @Test
  void aWidenedFieldIsNoPolymorphism() {
    assertThat(
            statesOf(
                READ
                    + "const all = []; for (const x of [1, 0.5, 'text']) { all.push({ x });"
                    + " all.forEach(f); }"))
        .containsOnly("load x monomorphic");
  }

  @Test
  void storesHaveCachesOfTheirOwn() {
    assertThat(statesOf("function f(o) { o.x = 1; } f({ x: 0 }); f({ x: 0 }); f({ y: 0 });"))
        .containsExactly("store x monomorphic", "store x polymorphic");
  }
}
