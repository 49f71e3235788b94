package dev.badak.stdlib.json;

import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Shape;

/** A primitive's JSON text, which {@code JSON.stringify} copies as it is. */
final class RawJson extends JsObject {
  final String text;

  private RawJson(String text) {
    super(Shape.root(null, RawJson.class));
    this.text = text;
  }

  static RawJson of(String text) {
    RawJson raw = new RawJson(text);
    raw.put("rawJSON", text, Attributes.ENUMERABLE);
    raw.preventExtensions();
    return raw;
  }
}
