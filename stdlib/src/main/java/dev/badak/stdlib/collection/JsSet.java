package dev.badak.stdlib.collection;

import dev.badak.runtime.object.JsObject;

/** ECMA-262 #sec-set-objects */
public final class JsSet extends JsObject {
  public final OrderedTable table;

  public JsSet(JsObject prototype) {
    this(prototype, OrderedTable.ofKeys());
  }

  JsSet(JsObject prototype, OrderedTable table) {
    super(prototype);
    this.table = table;
  }
}
