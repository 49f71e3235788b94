package dev.badak.interpreter.module;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.ast.ModuleInterface.Request;
import dev.badak.grammar.source.Source;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Descriptor;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.promise.JsPromise;
import dev.badak.runtime.value.Strings;
import dev.badak.runtime.value.Symbol;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Requests to the host's loader, from declarations and from {@code import()}. */
public final class Imports {
  private Imports() {}

  /** ECMA-262 #sec-evaluate-import-call */
  public static JsPromise dynamically(
      Realm realm, Source referrer, Object specifier, Object options) {
    JsPromise promise = JsPromise.create(realm);
    try {
      Request request = new Request(Conversions.toText(specifier), attributes(options));
      // In a job, so that no module starts in the middle of another's evaluation.
      realm.agent.enqueueJob(() -> finish(realm, referrer, request, promise));
    } catch (JsException | StackOverflowError thrown) {
      promise.reject(Errors.caught(thrown));
    }
    return promise;
  }

  static ModuleRecord load(Realm realm, String referrer, Request request) {
    ModuleLoader loader = realm.agent.attachment(ModuleLoader.class);
    if (loader == null) {
      throw Errors.typeError(
          "Cannot import '" + request.specifier() + "': this host loads no modules");
    }
    String unsupported = unsupported(loader, request.attributes());
    if (unsupported != null) {
      throw Errors.syntaxError(unsupported);
    }
    return loader.load(realm, referrer, request);
  }

  private static void finish(Realm realm, Source referrer, Request request, JsPromise promise) {
    try {
      ModuleLoader loader = realm.agent.attachment(ModuleLoader.class);
      if (loader != null && loader.takesImport(referrer, request, promise)) {
        return;
      }
      ModuleRecord module = load(realm, referrer.name(), request);
      module.link();
      module.evaluate().whenSettled(done -> promise.resolve(module.namespace()), promise::reject);
    } catch (JsException | StackOverflowError thrown) {
      promise.reject(Errors.caught(thrown));
    }
  }

  private static Map<String, String> attributes(Object options) {
    if (options == UNDEFINED) {
      return Map.of();
    }
    if (!(options instanceof JsObject object)) {
      throw Errors.typeError("The second argument of import() must be an object");
    }
    Object with = object.get("with");
    if (with == UNDEFINED) {
      return Map.of();
    }
    if (!(with instanceof JsObject given)) {
      throw Errors.typeError("The 'with' option of import() must be an object");
    }
    Map<String, String> attributes = new TreeMap<>();
    boolean allStrings = true;
    for (Object key : given.ownKeys()) {
      Descriptor own = key instanceof Symbol ? null : given.getOwnProperty(key);
      if (own != null && own.enumerable()) {
        Object value = given.get(key);
        allStrings &= Strings.isString(value);
        attributes.put(key.toString(), allStrings ? Strings.flat(value) : "");
      }
    }
    if (!allStrings) {
      throw Errors.typeError("Import attribute values must be strings");
    }
    String unsupported = unsupported(Agent.current().attachment(ModuleLoader.class), attributes);
    if (unsupported != null) {
      throw Errors.typeError(unsupported);
    }
    return attributes;
  }

  /** The complaint about the first attribute that the host does not know, if there is one. */
  private static @Nullable String unsupported(
      @Nullable ModuleLoader loader, Map<String, String> attributes) {
    for (String key : attributes.keySet()) {
      if (loader == null || !loader.supports(key)) {
        return "Import attribute '" + key + "' is not supported";
      }
    }
    return null;
  }
}
