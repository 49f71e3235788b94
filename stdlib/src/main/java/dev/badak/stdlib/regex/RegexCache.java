package dev.badak.stdlib.regex;

import dev.badak.grammar.regex.RegexParser;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** One engine's compiled patterns, so that a pattern made over and over is parsed only once. */
public final class RegexCache {
  private static final int CAPACITY = 1024;

  private final LinkedHashMap<Key, Regex> recent = new LinkedHashMap<>(16, 0.75f, true);
  private final Backtracker backtracker;

  /** {@code poll} is called now and then during a long match, and may throw to abandon it. */
  public RegexCache(Runnable poll) {
    backtracker = new Backtracker(poll);
  }

  /** The pattern under bits of {@link RegexFlags}; throws {@link RegexSyntaxException}. */
  public Regex get(String source, int flags) {
    Key key = new Key(source, flags);
    Regex regex = recent.get(key);
    if (regex == null) {
      regex = new Regex(source, RegexParser.parse(source, flags), backtracker);
      recent.put(key, regex);
      if (recent.size() > CAPACITY) {
        recent.pollFirstEntry();
      }
    }
    return regex;
  }

  /** Its methods are written out because a record's own cost a bootstrap at start-up. */
  private record Key(String source, int flags) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && flags == key.flags && source.equals(key.source);
    }

    @Override
    public int hashCode() {
      return source.hashCode() * 31 + flags;
    }
  }
}
