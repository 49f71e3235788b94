package dev.badak.grammar.syntax;

import org.jspecify.annotations.Nullable;

/** Interns the names and strings of one text, finding a known one without copying it out. */
final class Names {
  /** An interned string, with what {@link Keywords} says of it. */
  record Name(String text, int hash, int keyword, @Nullable Name next) {}

  private static final int LONGEST_KEYWORD = 10;

  private @Nullable Name[] buckets = new Name[64];
  private int size;

  /** Interns {@code source[start, end)}. */
  Name intern(String source, int start, int end) {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + source.charAt(i);
    }
    int length = end - start;
    for (Name name = buckets[bucket(hash)]; name != null; name = name.next) {
      if (name.hash == hash && name.text.length() == length && standsAt(name.text, source, start)) {
        return name;
      }
    }
    if (++size * 2 > buckets.length) {
      grow();
    }
    String text = source.substring(start, end);
    return add(text, hash, length <= LONGEST_KEYWORD ? Keywords.of(text) : Keywords.NONE);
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
