package dev.badak.stdlib.intl.locale;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import dev.badak.runtime.value.Strings;
import dev.badak.stdlib.intl.service.Memo;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A language tag in canonical form.
 *
 * @param attributes the words of the {@code u} extension that come before its keywords
 * @param keywords those of the {@code u} extension; one that is {@code true} has an empty value
 * @param others the text of each other extension, private use among them, by its letter
 */
public record LanguageTag(
    BaseName base,
    SortedSet<String> attributes,
    SortedMap<String, String> keywords,
    SortedMap<Character, String> others) {

  /** The canonical form of a tag, or a RangeError. */
  public static LanguageTag of(Realm realm, String text) {
    return Memo.get(realm, LanguageTag.class, text, () -> TagParser.parse(text).canonical());
  }

  /** ECMA-402 #sec-canonicalizelocalelist */
  public static List<LanguageTag> listOf(Realm realm, Object locales) {
    if (locales == UNDEFINED) {
      return List.of();
    } else if (Strings.isString(locales) || locales instanceof JsLocale) {
      return List.of(from(realm, locales));
    }
    JsObject list = Conversions.toObject(realm, locales);
    Set<LanguageTag> tags = new LinkedHashSet<>();
    long length = Access.lengthOfArrayLike(list);
    for (long i = 0; i < length; i++) {
      realm.agent.interrupts.poll();
      if (list.has(i)) {
        tags.add(from(realm, list.get(i)));
      }
    }
    return List.copyOf(tags);
  }

  private static LanguageTag from(Realm realm, Object value) {
    if (value instanceof JsLocale locale) {
      return locale.tag;
    } else if (Strings.isString(value) || value instanceof JsObject) {
      return of(realm, Conversions.toText(value));
    }
    throw Errors.typeError("Language ID should be string or object.");
  }

  LanguageTag canonical() {
    SortedMap<String, String> replaced = new TreeMap<>(keywords);
    replaced.replaceAll(Keywords::canonical);
    return new LanguageTag(base.canonical(), attributes, replaced, others);
  }

  LanguageTag with(BaseName other) {
    return new LanguageTag(other, attributes, keywords, others);
  }

  LanguageTag with(String key, @Nullable String value) {
    if (value == null) {
      return this;
    }
    SortedMap<String, String> changed = new TreeMap<>(keywords);
    changed.put(key, value);
    return new LanguageTag(base, attributes, changed, others);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(base.toString());
    SortedMap<Character, String> extensions = new TreeMap<>(others);
    if (!attributes.isEmpty() || !keywords.isEmpty()) {
      StringBuilder unicode = new StringBuilder();
      attributes.forEach(attribute -> append(unicode, attribute));
      append(unicode, keywords);
      extensions.put('u', unicode.toString());
    }
    String privateUse = extensions.remove('x');
    extensions.forEach((letter, body) -> append(text, letter + "-" + body));
    return privateUse == null ? text.toString() : text + "-x-" + privateUse;
  }

  static void append(StringBuilder text, SortedMap<String, String> pairs) {
    pairs.forEach(
        (key, value) -> {
          append(text, key);
          append(text, value);
        });
  }

  static void append(StringBuilder text, String subtag) {
    text.append(text.isEmpty() || subtag.isEmpty() ? "" : "-").append(subtag);
  }
}
