package dev.badak.runtime.promise;

import dev.badak.runtime.object.JsObject;

/**
 * A promise and the means to settle it (ECMA-262 #sec-promisecapability-records). A {@link
 * JsPromise} is its own, for as long as no script needs the two functions.
 */
public interface Capability {
  JsObject promise();

  void resolve(Object value);

  void reject(Object reason);
}
