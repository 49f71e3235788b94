package dev.badak.differential.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Makes the random choices of one program.
 *
 * <p>Each program scales the grammar's weights in its own way, so that it leaves many features out
 * and uses a few heavily. Faults need features to meet, which an even mix seldom brings about. Its
 * theme does the same across rules, so that its changes hit what its code relies on.
 */
final class Generator {
  private static final int[] EMPHASES = {1, 1, 8, 8, 8, 40};

  private final Grammar grammar;
  private final SplittableRandom random;
  private final IdentityHashMap<Rule.Production, Integer> weights = new IdentityHashMap<>();
  private final Map<String, Integer> depths = new HashMap<>();
  private final String theme;
  private int names;

  Generator(Grammar grammar, long seed) {
    this.grammar = grammar;
    this.random = new SplittableRandom(seed);
    List<Rule.Production> themes = grammar.rule("theme").productions();
    this.theme = themes.get(random.nextInt(themes.size())).texts().getFirst();
  }

  Fragment expand(Rule rule, Set<String> flags) {
    int depth = depths.getOrDefault(rule.name(), 0);
    if (rule.otherwise() != null && random.nextInt(rule.depth()) < depth) {
      return new Fragment(
          rule, List.of("", ""), List.of(expand(grammar.rule(rule.otherwise()), flags)));
    }
    Rule.Production production = choose(rule, flags);
    String name = Integer.toString(names++);
    List<Fragment> children = new ArrayList<>();
    depths.put(rule.name(), depth + 1);
    for (Rule.Slot slot : production.slots()) {
      children.add(fill(slot, flags));
    }
    depths.put(rule.name(), depth);
    List<String> texts = new ArrayList<>(production.texts());
    texts.replaceAll(text -> text.replace("$$", name));
    return new Fragment(rule, texts, children);
  }

  private Fragment fill(Rule.Slot slot, Set<String> outer) {
    Set<String> flags = slot.resets() ? slot.flags() : outer;
    if (!flags.containsAll(slot.flags())) {
      flags = new HashSet<>(flags);
      flags.addAll(slot.flags());
    }
    Rule rule = grammar.rule(slot.rule());
    if (slot.most() == 0) {
      return expand(rule, flags);
    }
    List<Fragment> items = new ArrayList<>();
    for (int left = random.nextInt((slot.most() + 1) / 2, slot.most() + 1); left > 0; left--) {
      items.add(expand(rule, flags));
    }
    return Fragment.listOf(items);
  }

  private Rule.Production choose(Rule rule, Set<String> flags) {
    int total = 0;
    for (Rule.Production production : rule.productions()) {
      total += weightOf(production, flags);
    }
    int left = random.nextInt(total);
    for (Rule.Production production : rule.productions()) {
      left -= weightOf(production, flags);
      if (left < 0) {
        return production;
      }
    }
    throw new AssertionError("the weights have changed");
  }

  private int weightOf(Rule.Production production, Set<String> flags) {
    for (String need : production.needs()) {
      if (!need.equals(theme) && !flags.contains(need)) {
        return 0;
      }
    }
    return weights.computeIfAbsent(
        production, _ -> production.weight() * EMPHASES[random.nextInt(EMPHASES.length)]);
  }
}
