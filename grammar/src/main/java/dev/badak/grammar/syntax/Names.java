package dev.badak.grammar.syntax;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Interns the names and strings of one text, finding a known one without copying it out. */
final class Names {
  /** An interned string, with what {@link Keywords} says of it. */
  record Name(String text, int hash, int keyword, @Nullable Name next) {}

  private static final int LONGEST_KEYWORD = 10;
  private static final int LONGEST_CHAIN = 32;

  private @Nullable Name[] buckets = new Name[64];
  private int size;

  /** Takes all new names once a chain is long, since it keeps colliding strings in a tree. */
  private @Nullable Map<String, Name> overflow;

  /** Interns {@code source[start, end)}. */
  Name intern(String source, int start, int end) {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + source.charAt(i);
    }
    int length = end - start;
    int passed = 0;
    for (Name name = buckets[bucket(hash)]; name != null; name = name.next, passed++) {
      if (name.hash == hash && name.text.length() == length && standsAt(name.text, source, start)) {
        return name;
      }
    }
    String text = source.substring(start, end);
    int keyword = length <= LONGEST_KEYWORD ? Keywords.of(text) : Keywords.NONE;
    if (overflow == null && passed >= LONGEST_CHAIN) {
      overflow = new HashMap<>();
    }
    if (overflow != null) {
      Name fresh = new Name(text, hash, keyword, null);
      return requireNonNullElse(overflow.putIfAbsent(text, fresh), fresh);
    } else if (++size * 2 > buckets.length) {
      grow();
    }
    return add(text, hash, keyword);
  }

  Name intern(String text) {
    return intern(text, 0, text.length());
  }

  /** On names this short, a plain loop beats the vectorised comparison in {@code startsWith}. */
  private static boolean standsAt(String name, String source, int start) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) != source.charAt(start + i)) {
        return false;
      }
    }
    return true;
  }

  private Name add(String text, int hash, int keyword) {
    int bucket = bucket(hash);
    Name name = new Name(text, hash, keyword, buckets[bucket]);
    buckets[bucket] = name;
    return name;
  }

  private int bucket(int hash) {
    return (hash ^ (hash >>> 15)) & (buckets.length - 1);
  }

  private void grow() {
    @Nullable Name[] old = buckets;
    buckets = new Name[old.length * 4];
    for (Name first : old) {
      for (Name name = first; name != null; name = name.next) {
        add(name.text, name.hash, name.keyword);
      }
    }
  }
}
