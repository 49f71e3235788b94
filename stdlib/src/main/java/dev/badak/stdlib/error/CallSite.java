package dev.badak.stdlib.error;

import static dev.badak.runtime.value.Oddball.NULL;
import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.StackEntry;

/**
 * One frame, as {@code Error.prepareStackTrace} is given it. A captured frame keeps neither its
 * receiver nor its function, as in strict code, so a method's type is its class, or that of its
 * first receiver.
 */
final class CallSite extends JsObject {
  private final StackEntry entry;

  CallSite(Realm realm, StackEntry entry) {
    super(realm.intrinsic(Intrinsic.CALL_SITE_PROTOTYPE));
    this.entry = entry;
  }

  /** What follows "at" in a line of a stack trace. */
  static String describe(StackEntry entry) {
    Location location = entry.location();
    if (entry.isConstructor()) {
      return "new " + location;
    }
    if (!entry.typeName().isEmpty()) {
      return entry.typeName() + "." + location;
    }
    return location.function().isEmpty()
        ? location.file() + ":" + location.line() + ":" + location.column()
        : location.toString();
  }

  @Builtin(name = "getFileName", aliases = "getScriptNameOrSourceURL")
  static String getFileName(Realm realm, Object self) {
    return entry(self).location().file();
  }

  @Builtin(name = "getLineNumber")
  static int getLineNumber(Realm realm, Object self) {
    return entry(self).location().line();
  }

  @Builtin(name = "getColumnNumber")
  static int getColumnNumber(Realm realm, Object self) {
    return entry(self).location().column();
  }

  @Builtin(name = "getFunctionName")
  static Object getFunctionName(Realm realm, Object self) {
    String name = entry(self).location().function();
    return name.isEmpty() ? NULL : name;
  }

  @Builtin(name = "getEvalOrigin")
  static Object getEvalOrigin(Realm realm, Object self) {
    StackEntry entry = entry(self);
    return entry.isEval() ? entry.location().file() : UNDEFINED;
  }

  @Builtin(name = "getThis", aliases = "getFunction")
  static Object getThis(Realm realm, Object self) {
    entry(self);
    return UNDEFINED;
  }

  @Builtin(name = "getTypeName")
  static Object getTypeName(Realm realm, Object self) {
    return entry(self).typeName().isEmpty() ? NULL : entry(self).typeName();
  }

  @Builtin(name = "getMethodName")
  static Object getMethodName(Realm realm, Object self) {
    return entry(self).typeName().isEmpty() ? NULL : getFunctionName(realm, self);
  }

  @Builtin(name = "getPromiseIndex")
  static Object getPromiseIndex(Realm realm, Object self) {
    entry(self);
    return NULL;
  }

  /** A trace holds only the JavaScript functions that are running. */
  @Builtin(
      name = "isNative",
      aliases = {"isAsync", "isPromiseAll"})
  static boolean isNative(Realm realm, Object self) {
    entry(self);
    return false;
  }

  @Builtin(name = "isConstructor")
  static boolean isConstructor(Realm realm, Object self) {
    return entry(self).isConstructor();
  }

  @Builtin(name = "isEval")
  static boolean isEval(Realm realm, Object self) {
    return entry(self).isEval();
  }

  @Builtin(name = "isToplevel")
  static boolean isToplevel(Realm realm, Object self) {
    return !entry(self).isConstructor() && entry(self).typeName().isEmpty();
  }

  @Builtin(name = "toString")
  static String toText(Realm realm, Object self) {
    return describe(entry(self));
  }

  private static StackEntry entry(Object self) {
    if (self instanceof CallSite site) {
      return site.entry;
    }
    throw Errors.typeError("CallSite method expects CallSite as receiver");
  }
}
