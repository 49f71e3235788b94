package dev.badak.stdlib.regex;

import dev.badak.grammar.regex.RegexPattern;
import dev.badak.runtime.interrupt.StackRoom;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A pattern with its flags, ready to match. It belongs to one engine, and is assembled when it
 * first runs, since programs define many patterns that they never use.
 *
 * <p>The subject is the part of a string from {@code begin} up to {@code end}. A match is an array
 * whose elements 2n and 2n + 1 are the ends of group n as indices of the whole string, or -1. The
 * array is reused by this pattern's next search, and may have further elements of no meaning.
 */
public final class Regex {
  private final String source;
  private final RegexPattern pattern;
  private final Trail trail;
  private final @Nullable RegexTiering tiering;
  private @Nullable Scanner scanner;

  Regex(String source, RegexPattern pattern, Trail trail, @Nullable RegexTiering tiering) {
    this.source = source;
    this.pattern = pattern;
    this.trail = trail;
    this.tiering = tiering;
  }

  /** The pattern as it was written. */
  public String source() {
    return source;
  }

  /** Bits of {@code RegexFlags}. */
  public int flags() {
    return pattern.flags();
  }

  /** Whether any of these bits of {@code RegexFlags} is set. */
  public boolean has(int flags) {
    return (pattern.flags() & flags) != 0;
  }

  /** The number of capturing groups, not counting the whole match. */
  public int groupCount() {
    return pattern.groupCount();
  }

  /** The groups that bear each name, with names in source order. */
  public Map<String, List<Integer>> groupNames() {
    return pattern.groupNames();
  }

  /** The first match that starts at {@code from} or later, or null. */
  public int @Nullable [] find(String s, int begin, int end, int from) {
    return scanner().find(s, begin, end, from);
  }

  /** The match that starts at {@code from}, or null. */
  public int @Nullable [] matchAt(String s, int begin, int end, int from) {
    return scanner().matchAt(s, begin, end, from);
  }

  private Scanner scanner() {
    if (scanner == null) {
      StackRoom.ensureAmple();
      scanner = new Scanner(this, pattern, trail, tiering);
    }
    return scanner;
  }
}
