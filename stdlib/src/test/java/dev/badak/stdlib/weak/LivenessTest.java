package dev.badak.stdlib.weak;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.runtime.builtin.NativeClosure;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.option.Options;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.StandardLibrary;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * What the weak built-ins let the collector take. Garbage is made in methods that have returned.
 */
class LivenessTest {
  private final Agent agent = new Agent(Options.DEFAULTS, new StandardLibrary());
  private final Realm realm = agent.realm;
  private @Nullable Agent outer;

  @BeforeEach
  void enter() {
    outer = agent.enter();
  }

  @AfterEach
  void leave() {
    Agent.leave(outer);
  }

  @Test
  void aValueThatRefersToItsKeyDiesWithIt() {
    JsObject map = construct(Intrinsic.WEAK_MAP);
    WeakReference<Object> value = storeValue(map, realm.newObject());

    collectUntil(() -> value.refersTo(null));
    assertThat(Access.invoke(realm, map, "has", realm.global))
        .as("the map lives on")
        .isEqualTo(false);
  }

  @Test
  void theValuesOfADeadMapGoAndThoseOfALiveOneStay() {
    JsObject key = realm.newObject();
    WeakReference<Object> first = storeValue(construct(Intrinsic.WEAK_MAP), key);
    JsObject live = construct(Intrinsic.WEAK_MAP);
    WeakReference<Object> kept = storeValue(live, key);
    WeakReference<Object> last = storeValue(construct(Intrinsic.WEAK_MAP), key);

    collectUntil(() -> first.refersTo(null) && last.refersTo(null));

    assertThat(Access.invoke(realm, live, "get", key)).isSameAs(kept.get());
  }

  @Test
  void aWeakRefHoldsItsTargetUntilTheJobsRunOut() {
    JsObject reference = construct(Intrinsic.WEAK_REF, realm.newObject());

    System.gc();
    assertThat(Access.invoke(realm, reference, "deref")).isNotSameAs(UNDEFINED);

    collectUntil(() -> Access.invoke(realm, reference, "deref") == UNDEFINED);
  }

  @Test
  void aRegistryReportsOnlyDeadTargetsThatAreStillRegistered() {
    List<Object> reported = new ArrayList<>();
    JsObject registry =
        construct(
            Intrinsic.FINALIZATION_REGISTRY,
            NativeClosure.create(realm, "", 1, (self, arguments) -> reported.add(arguments[0])));
    Symbol cancelled = new Symbol("cancelled");
    Symbol spent = new Symbol("spent");
    Access.invoke(realm, registry, "register", realm.global, "alive");
    registerGarbage(registry, "unregistered", cancelled);
    registerGarbage(registry, "dead", spent);
    Access.invoke(realm, registry, "unregister", cancelled);

    collectUntil(() -> !reported.isEmpty());

    assertThat(reported).containsExactly("dead");
    assertThat(Access.invoke(realm, registry, "unregister", spent)).isEqualTo(false);
  }

  private JsObject construct(Intrinsic constructor, Object... arguments) {
    return realm.function(constructor).construct(arguments);
  }

  private WeakReference<Object> storeValue(JsObject map, JsObject key) {
    JsArray value = JsArray.of(realm, key);
    Access.invoke(realm, map, "set", key, value);
    return new WeakReference<>(value);
  }

  private void registerGarbage(JsObject registry, String held, Symbol token) {
    Access.invoke(realm, registry, "register", realm.newObject(), held, token);
  }

  private void collectUntil(BooleanSupplier done) {
    for (int round = 0; round < 200 && !done.getAsBoolean(); round++) {
      agent.runJobs();
      System.gc();
    }
    assertThat(done.getAsBoolean()).as("collected").isTrue();
  }
}
