package dev.badak.stdlib.collection;

import dev.badak.runtime.object.JsObject;

/** ECMA-262 #sec-map-objects */
public final class JsMap extends JsObject {
  public final OrderedTable table = OrderedTable.ofPairs();

  public JsMap(JsObject prototype) {
    super(prototype);
  }
}
