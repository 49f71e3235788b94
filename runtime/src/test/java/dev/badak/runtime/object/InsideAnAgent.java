package dev.badak.runtime.object;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.badak.runtime.option.Options;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Runs each test in a fresh agent, whose intrinsics are all empty objects. */
abstract class InsideAnAgent {
  final Agent agent = new Agent(Options.DEFAULTS, new BareLibrary());
  final Realm realm = agent.realm;
  private @Nullable Agent outer;

  @BeforeEach
  void enter() {
    outer = agent.enter();
  }

  @AfterEach
  void leave() {
    Agent.leave(outer);
  }

  /** An ordinary object with the keys and values, which alternate. */
  JsObject object(Object... properties) {
    return fill(realm.newObject(), properties);
  }

  static JsObject fill(JsObject object, Object... properties) {
    for (int i = 0; i < properties.length; i += 2) {
      assertThat(object.set(properties[i], properties[i + 1], object)).isTrue();
    }
    return object;
  }

  static Field field(JsObject object, String key) {
    return requireNonNull(object.shape.find(key));
  }

  private static final class BareLibrary implements Library {
    @Override
    public JsObject create(Realm realm, Intrinsic intrinsic) {
      return JsObject.create(
          intrinsic == Intrinsic.OBJECT_PROTOTYPE
              ? null
              : realm.intrinsic(Intrinsic.OBJECT_PROTOTYPE));
    }

    @Override
    public void populate(Realm realm, Intrinsic intrinsic, JsObject object) {}

    @Override
    public void completeError(Realm realm, JsError error, String message) {
      error.put("message", message, Attributes.HIDDEN);
    }

    @Override
    public Supplier<JsObject> prepareRegExp(Realm realm, String pattern, String flags) {
      throw new UnsupportedOperationException("these tests use no regular expression");
    }
  }
}
