package dev.badak.stdlib.weak;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.stdlib.family.Family;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** ECMA-262 #sec-finalization-registry-objects. A registry that has itself died calls nothing. */
public final class JsFinalizationRegistry extends JsObject {
  private final Agent agent;
  private final JsFunction cleanUp;
  private final Set<Registration> registrations = new HashSet<>();

  /** For each token, those of the registrations that it can cancel. */
  private final Map<Object, Set<Registration>> byToken = new WeakHashMap<>();

  private JsFinalizationRegistry(Agent agent, JsObject prototype, JsFunction cleanUp) {
    super(prototype);
    this.agent = agent;
    this.cleanUp = cleanUp;
  }

  /** ECMA-262 #sec-finalization-registry-cleanup-callback */
  @Builtin(name = "FinalizationRegistry", length = 1, kind = Builtin.Kind.CONSTRUCTOR)
  static Object construct(Realm realm, Object newTarget, Object callback) {
    if (!(callback instanceof JsFunction cleanUp)) {
      throw Errors.typeError("FinalizationRegistry: cleanup must be callable");
    }
    JsObject prototype =
        Family.prototypeFor(
            newTarget, "FinalizationRegistry", Intrinsic.FINALIZATION_REGISTRY_PROTOTYPE);
    return new JsFinalizationRegistry(realm.agent, prototype, cleanUp);
  }

  /** ECMA-262 #sec-finalization-registry.prototype.register */
  @Builtin(name = "register", length = 2)
  static void register(Realm realm, Object self, Object target, Object held, Object token) {
    JsFinalizationRegistry registry =
        Family.receiver(
            self, JsFinalizationRegistry.class, "FinalizationRegistry.prototype.register");
    Liveness.requireHoldable(
        realm, target, "FinalizationRegistry.prototype.register: invalid target");
    if (target == held) {
      throw Errors.typeError(
          "FinalizationRegistry.prototype.register: target and holdings must not be same");
    }
    Set<Registration> group =
        token == UNDEFINED
            ? null
            : registry.byToken.computeIfAbsent(checkToken(realm, token), _ -> new HashSet<>(2));
    Registration registration = registry.new Registration(target, held, group);
    registry.registrations.add(registration);
    if (group != null) {
      group.add(registration);
    }
  }

  /** ECMA-262 #sec-finalization-registry.prototype.unregister */
  @Builtin(name = "unregister", length = 1)
  static boolean unregister(Realm realm, Object self, Object token) {
    JsFinalizationRegistry registry =
        Family.receiver(
            self, JsFinalizationRegistry.class, "FinalizationRegistry.prototype.unregister");
    Set<Registration> group = registry.byToken.remove(checkToken(realm, token));
    return group != null && registry.registrations.removeAll(group);
  }

  private static Object checkToken(Realm realm, Object token) {
    return Liveness.requireHoldable(realm, token, "Invalid unregisterToken");
  }

  /** One watched target, and the job that reports its death unless it is cancelled first. */
  private final class Registration extends Liveness.Watch implements Runnable {
    private final Object held;
    private final @Nullable Set<Registration> group;

    Registration(Object target, Object held, @Nullable Set<Registration> group) {
      super(target, Liveness.of(agent));
      this.held = held;
      this.group = group;
    }

    @Override
    void collected() {
      agent.enqueueJob(this, null);
    }

    @Override
    public void run() {
      if (registrations.remove(this)) {
        if (group != null) {
          group.remove(this);
        }
        cleanUp.call(UNDEFINED, held);
      }
    }
  }
}
