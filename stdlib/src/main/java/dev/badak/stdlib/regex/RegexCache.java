package dev.badak.stdlib.regex;

import dev.badak.grammar.regex.RegexParser;
import dev.badak.runtime.interrupt.Interrupts;
import dev.badak.runtime.interrupt.StackRoom;
import dev.badak.runtime.option.Option;
import dev.badak.runtime.option.Options;
import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** One engine's compiled patterns, so that a pattern made over and over is parsed only once. */
public final class RegexCache {
  private final int capacity;

  private final LinkedHashMap<Key, Regex> recent = new LinkedHashMap<>(16, 0.75f, true);
  private final Trail trail;
  private final @Nullable RegexTiering tiering;

  /** A long match polls {@code interrupts} now and then. Without tiering, none gets hot. */
  public RegexCache(Options options, Interrupts interrupts, @Nullable RegexTiering tiering) {
    this.capacity = options.count(Option.REGEX_CACHE_SIZE);
    this.trail = new Trail(interrupts);
    this.tiering = tiering;
  }

  /** The pattern under bits of {@code RegexFlags}; throws {@code RegexSyntaxException}. */
  public Regex get(String source, int flags) {
    Key key = new Key(source, flags);
    Regex regex = recent.get(key);
    if (regex == null) {
      StackRoom.ensureAmple();
      regex = new Regex(source, RegexParser.parse(source, flags), trail, tiering);
      recent.put(key, regex);
      if (recent.size() > capacity) {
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
