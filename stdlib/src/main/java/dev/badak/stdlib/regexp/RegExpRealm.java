package dev.badak.stdlib.regexp;

import static dev.badak.runtime.value.Oddball.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.badak.grammar.regex.RegexFlags;
import dev.badak.grammar.regex.RegexSyntaxException;
import dev.badak.runtime.object.Agent;
import dev.badak.runtime.object.Attributes;
import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.Intrinsic;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Lookup;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.object.Representation;
import dev.badak.runtime.object.Shape;
import dev.badak.runtime.speculation.Assumption;
import dev.badak.stdlib.regex.Regex;
import dev.badak.stdlib.regex.RegexCache;
import dev.badak.stdlib.regex.RegexTiering;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the regular expressions of one realm share. */
final class RegExpRealm {
  private static final int MAX_SPARE_CAPACITY = 1 << 12;

  final Realm realm;

  /** The shape of an instance with nothing but a writable {@code lastIndex}. */
  final Shape instanceShape;

  /** The shape of what {@code exec} returns, whose three fields are all references. */
  final Shape resultShape;

  /** No script has changed a property that the built-in operations read from the intrinsics. */
  final Assumption protocolIntact = new Assumption();

  final LegacyStatics statics = new LegacyStatics();

  private final RegexCache patterns;
  private @Nullable StringBuilder spareBuilder;

  private RegExpRealm(Realm realm) {
    this.realm = realm;
    instanceShape = RegExpObject.shapeUnder(realm.intrinsic(Intrinsic.REGEXP_PROTOTYPE));
    resultShape =
        realm
            .arrayShape()
            .with("index", Attributes.ALL, Representation.REFERENCE)
            .with("input", Attributes.ALL, Representation.REFERENCE)
            .with("groups", Attributes.ALL, Representation.REFERENCE);
    Agent agent = realm.agent;
    RegexCache known = agent.attachment(RegexCache.class);
    patterns =
        known != null
            ? known
            : agent.attach(
                RegexCache.class,
                new RegexCache(
                    agent.options, agent.interrupts, agent.attachment(RegexTiering.class)));
  }

  static RegExpRealm of(Realm realm) {
    RegExpRealm known = realm.attachment(RegExpRealm.class);
    return known != null ? known : realm.attach(RegExpRealm.class, new RegExpRealm(realm));
  }

  /** Ties {@link #protocolIntact} to properties that no script has had a chance to change yet. */
  void watch(JsObject object, List<Object> keys) {
    for (Object key : keys) {
      Lookup lookup = requireNonNull(Lookup.from(object, key));
      lookup.valid().register(protocolIntact);
      requireNonNull(requireNonNull(lookup.cell()).unchanged()).register(protocolIntact);
    }
  }

  /** An empty builder, which is the caller's alone until it goes to {@link #finish}. */
  StringBuilder borrowBuilder(int capacity) {
    StringBuilder builder = spareBuilder;
    if (builder == null || builder.capacity() < capacity) {
      return new StringBuilder(capacity);
    }
    spareBuilder = null;
    return builder;
  }

  /** The builder's text. A small builder is kept, which halves what a short replace allocates. */
  String finish(StringBuilder builder) {
    String text = builder.toString();
    if (builder.capacity() <= MAX_SPARE_CAPACITY) {
      builder.setLength(0);
      spareBuilder = builder;
    }
    return text;
  }

  /** The first steps of ECMA-262 #sec-regexpinitialize. */
  Regex compile(Object pattern, Object flags) {
    String source = pattern == UNDEFINED ? "" : Conversions.toText(pattern);
    String letters = flags == UNDEFINED ? "" : Conversions.toText(flags);
    try {
      return patterns.get(source, RegexFlags.parse(letters));
    } catch (RegexSyntaxException e) {
      throw Errors.syntaxError(requireNonNull(e.getMessage()));
    }
  }
}
