package dev.badak.node.clone;

import dev.badak.runtime.buffer.BufferView;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;

/** Cloning, and the two ends of {@code v8}'s serialization, for the parts in JavaScript. */
public final class CloneBinding {
  /** How a script holds a writer or a reader. */
  private static final class Handle extends JsObject {
    final Object held;

    Handle(Object held) {
      super((JsObject) null);
      this.held = held;
    }
  }

  private CloneBinding() {}

  public static JsObject create(Realm realm) {
    JsObject binding = realm.newObject();
    CloneBindingTable.install(realm, binding);
    MarksTable.install(realm, binding);
    return binding;
  }

  /** The transfers are an array or undefined. */
  @Builtin(name = "clone")
  static Object copy(Realm realm, Object self, Object value, Object transfers) {
    return Message.pack(realm, value, transfers).open(realm);
  }

  @Builtin(name = "createWriter")
  static Object createWriter(Realm realm, Object self, Object owner) {
    return new Handle(new ScriptedWriter(realm, (JsObject) owner));
  }

  @Builtin(name = "write")
  static Object write(Realm realm, Object self, Object writer, Object what, Object a, Object b) {
    return held(writer, ScriptedWriter.class).perform(Strings.flat(what), a, b);
  }

  @Builtin(name = "createReader")
  static Object createReader(Realm realm, Object self, Object owner, Object source) {
    return new Handle(
        new ScriptedReader(realm, (JsObject) owner, ((BufferView) source).copyOfBytes()));
  }

  @Builtin(name = "read")
  static Object read(Realm realm, Object self, Object reader, Object what, Object a, Object b) {
    return held(reader, ScriptedReader.class).perform(Strings.flat(what), a, b);
  }

  private static <T> T held(Object handle, Class<T> type) {
    return type.cast(((Handle) handle).held);
  }
}
