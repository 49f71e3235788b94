package dev.badak.stdlib.intl.locale;

import dev.badak.runtime.object.Errors;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Reads a language tag. ICU's own parser accepts much that ECMA-402 refuses. */
final class TagParser {
  private final String text;
  private final List<String> subtags;
  private int position;

  private TagParser(String text) {
    this.text = text;
    // Checked before changing case, which would turn the Kelvin sign into a k.
    require(Subtags.split(text).stream().allMatch(each -> Subtags.isAlphanumeric(each, 1, 8)));
    this.subtags = Subtags.split(Subtags.lower(text));
  }

  /** The tag, with the aliases in its base name and keywords still in place; or a RangeError. */
  static LanguageTag parse(String text) {
    return new TagParser(text).tag();
  }

  private LanguageTag tag() {
    LanguageTag tag =
        new LanguageTag(baseName(), new TreeSet<>(), new TreeMap<>(), new TreeMap<>());
    Set<Character> seen = new HashSet<>();
    while (position < subtags.size()) {
      String singleton = subtags.get(position++);
      char letter = singleton.charAt(0);
      require(singleton.length() == 1 && seen.add(letter));
      int start = position;
      switch (letter) {
        case 'u' -> unicodeExtension(tag);
        case 't' -> tag.others().put(letter, transformExtension());
        default -> tag.others().put(letter, joined(each -> letter == 'x' || each.length() > 1));
      }
      require(position > start);
    }
    return tag;
  }

  private BaseName baseName() {
    String language = take(Subtags::isLanguage);
    require(!language.isEmpty());
    String script = take(Subtags::isScript);
    String region = take(Subtags::isRegion);
    List<String> variants = takeAll(Subtags::isVariant);
    require(new HashSet<>(variants).size() == variants.size());
    return new BaseName(language, script, region, variants);
  }

  private void unicodeExtension(LanguageTag tag) {
    tag.attributes().addAll(takeAll(Subtags::isWord));
    while (at(Subtags::isKey)) {
      tag.keywords().putIfAbsent(subtags.get(position++), joined(Subtags::isWord));
    }
  }

  private String transformExtension() {
    StringBuilder body = new StringBuilder();
    if (at(Subtags::isLanguage)) {
      body.append(Subtags.lower(baseName().canonical().toString()));
    }
    SortedMap<String, String> fields = new TreeMap<>();
    while (at(Subtags::isFieldKey)) {
      String key = subtags.get(position++);
      String value = joined(Subtags::isWord);
      require(!value.isEmpty());
      fields.putIfAbsent(key, Keywords.unaliased(key, value));
    }
    LanguageTag.append(body, fields);
    return body.toString();
  }

  private boolean at(Predicate<String> form) {
    return position < subtags.size() && form.test(subtags.get(position));
  }

  private String take(Predicate<String> form) {
    return at(form) ? subtags.get(position++) : "";
  }

  private List<String> takeAll(Predicate<String> form) {
    int start = position;
    while (at(form)) {
      position++;
    }
    return subtags.subList(start, position);
  }

  private String joined(Predicate<String> form) {
    return String.join("-", takeAll(form));
  }

  private void require(boolean condition) {
    if (!condition) {
      throw Errors.rangeError("Invalid language tag: " + text);
    }
  }
}
