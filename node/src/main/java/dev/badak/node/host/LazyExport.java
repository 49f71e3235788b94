package dev.badak.node.host;

import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.LazyValue;
import org.jspecify.annotations.Nullable;

/** A property's value that is a part's exports, or one of them. Reading it loads the part. */
public final class LazyExport extends LazyValue {
  private final Parts parts;
  private final String part;
  private final @Nullable String member;

  public LazyExport(Parts parts, String part, @Nullable String member) {
    this.parts = parts;
    this.part = part;
    this.member = member;
  }

  @Override
  protected Object create() {
    JsObject exports = parts.get(part);
    return member == null ? exports : exports.get(member);
  }
}
