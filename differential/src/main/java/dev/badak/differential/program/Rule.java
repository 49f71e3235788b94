package dev.badak.differential.program;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One kind of fragment.
 *
 * @param depth how deeply it nests in itself at most, before {@code otherwise} takes its place
 * @param simplest the text that the shrinker tries in its place
 */
record Rule(
    String name,
    int depth,
    @Nullable String otherwise,
    @Nullable String simplest,
    List<Production> productions) {
  /** One way to write the rule. It has one more text than slots, and they alternate. */
  record Production(int weight, Set<String> needs, List<String> texts, List<Slot> slots) {}

  /**
   * A place for a fragment, or with {@code most} above zero for a list of up to that many. Its
   * flags add to the surrounding ones, unless it {@code resets} them.
   */
  record Slot(String rule, boolean resets, Set<String> flags, int most) {}
}
