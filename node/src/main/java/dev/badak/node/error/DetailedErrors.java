package dev.badak.node.error;

import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.value.Strings;
import org.jspecify.annotations.Nullable;

/** Errors named {@code SystemError}: a code of Node's own, with the system's under {@code info}. */
public final class DetailedErrors {
  private DetailedErrors() {}

  /** For the {@code os} module. The number is a negated errno. */
  public static JsException systemError(String syscall, int number) {
    String detail = Errno.descriptionOf(number);
    return of("ERR_SYSTEM_ERROR", "A system error occurred", syscall, number, detail, null);
  }

  public static JsException of(
      String code,
      String summary,
      String syscall,
      int number,
      String detail,
      @Nullable String path) {
    String message =
        "%s: %s returned %s (%s)".formatted(summary, syscall, Errno.nameOf(number), detail);
    JsException thrown = NodeErrors.error(code, path == null ? message : message + " " + path);
    JsObject error = (JsObject) thrown.value();
    error.put("name", "SystemError", Attributes.HIDDEN);
    Object stack = error.get("stack");
    if (Strings.isString(stack) && Strings.flat(stack).startsWith("Error")) {
      error.set("stack", "System" + Strings.flat(stack), error);
    }
    JsObject info = Agent.current().realm.newObject();
    info.put("errno", number);
    info.put("code", Errno.nameOf(number));
    info.put("message", detail);
    info.put("syscall", syscall);
    error.put("info", info);
    error.put("errno", number);
    error.put("syscall", syscall);
    if (path != null) {
      info.put("path", path);
      error.put("path", path);
    }
    return thrown;
  }
}
