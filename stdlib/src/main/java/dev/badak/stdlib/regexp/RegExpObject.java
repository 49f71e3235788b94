package dev.badak.stdlib.regexp;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.grammar.regex.RegexFlags;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Representation;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Symbol;
import dev.badak.stdlib.regex.Regex;
import org.jspecify.annotations.Nullable;

/**
 * ECMA-262 #sec-properties-of-regexp-instances. Its {@code lastIndex} is an ordinary field, so that
 * inline caches reach it, and is the first in the spill array while the shape is the original one.
 */
public final class RegExpObject extends JsObject {
  static final String LAST_INDEX = "lastIndex";

  final RegExpRealm home;

  /** Whether a subclass made it, which denies it {@code compile}. */
  final boolean subclassed;

  private Regex regex;

  RegExpObject(RegExpRealm home, Regex regex) {
    this(home, home.instanceShape, regex, false);
  }

  RegExpObject(RegExpRealm home, Shape shape, Regex regex, boolean subclassed) {
    super(shape);
    this.home = home;
    this.regex = regex;
    this.subclassed = subclassed;
    spill = new Object[] {0};
  }

  /** ECMA-262 #sec-regexpcreate */
  public static RegExpObject create(Realm realm, Object pattern, Object flags) {
    RegExpRealm home = RegExpRealm.of(realm);
    return new RegExpObject(home, home.compile(pattern, flags));
  }

  static Shape shapeUnder(JsObject prototype) {
    return Shape.root(prototype, RegExpObject.class)
        .with(LAST_INDEX, Attributes.WRITABLE, Representation.REFERENCE);
  }

  /** ECMA-262 #sec-isregexp */
  public static boolean isRegExp(Object value) {
    if (!(value instanceof JsObject object)) {
      return false;
    }
    Object matcher = object.get(Symbol.MATCH);
    return matcher == UNDEFINED ? object instanceof RegExpObject : Conversions.toBoolean(matcher);
  }

  /**
   * The value, if the built-ins of this realm may work on it directly: every property that they
   * would read is the original, and {@code lastIndex} converts without running anything. The answer
   * lasts until JavaScript next runs.
   */
  public static @Nullable RegExpObject unmodified(Realm realm, Object value) {
    return value instanceof RegExpObject regexp
            && regexp.hasOriginalShape()
            && regexp.home.realm == realm
            && regexp.home.protocolIntact.holds()
            && regexp.spill[0] instanceof Integer
        ? regexp
        : null;
  }

  /** The pattern and its flags. */
  public Regex regex() {
    return regex;
  }

  /** The pattern as a literal would spell it (ECMA-262 #sec-escaperegexppattern). */
  public String source() {
    return Escapes.literalBody(regex.source());
  }

  /** The letters of its flags, whatever its properties now say. */
  public String flags() {
    return RegexFlags.format(regex.flags());
  }

  void reinitialize(Regex replacement) {
    regex = replacement;
    setLastIndex(0);
  }

  long lastIndex() {
    Object value = hasOriginalShape() ? spill[0] : get(LAST_INDEX);
    return value instanceof Integer index ? Math.max(index, 0) : Conversions.toLength(value);
  }

  void setLastIndex(int index) {
    if (!hasOriginalShape()) {
      Access.set(this, LAST_INDEX, index);
    } else if (!(spill[0] instanceof Integer current && current == index)) {
      // Global operations mostly reset what is already 0, and a store into an old object is dear.
      spill[0] = index;
    }
  }

  private boolean hasOriginalShape() {
    return shape == home.instanceShape;
  }

  @Override
  public String builtinTag() {
    return "RegExp";
  }
}
