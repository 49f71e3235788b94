package dev.badak.node.loader;

import static dev.badak.runtime.value.Oddball.NULL;
import static java.util.Objects.requireNonNull;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsArray;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A {@code module} object. */
final class CommonJsModule extends JsObject {
  final Path file;
  final Path directory;
  final @Nullable CommonJsModule parent;

  CommonJsModule(Realm realm, JsObject prototype, Path file, @Nullable CommonJsModule parent) {
    super(prototype);
    this.file = file;
    this.directory = requireNonNull(file.getParent());
    this.parent = parent;
    put("id", parent == null ? "." : file.toString());
    put("path", directory.toString());
    put("exports", realm.newObject());
    put("filename", file.toString());
    put("loaded", false);
    put("children", JsArray.empty(realm));
    put("parent", parent == null ? NULL : parent, Attributes.HIDDEN);
  }

  /** Lists the child in {@code children}, once. */
  void adopt(Object child) {
    if (get("children") instanceof JsArray children && indexOf(children, child) < 0) {
      Access.set(children, children.length(), child);
    }
  }

  void disown(Realm realm, Object child) {
    if (get("children") instanceof JsArray children && indexOf(children, child) >= 0) {
      Access.invoke(realm, children, "splice", indexOf(children, child), 1);
    }
  }

  private static int indexOf(JsArray children, Object child) {
    for (int i = 0; i < children.length; i++) {
      if (children.get(i) == child) {
        return i;
      }
    }
    return -1;
  }
}
