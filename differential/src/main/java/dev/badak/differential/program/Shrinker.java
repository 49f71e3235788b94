package dev.badak.differential.program;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Makes a failing program shorter for as long as it still fails, from the root down. A candidate
 * need not be valid: one that is not behaves alike everywhere, and so is turned down.
 */
public final class Shrinker {
  private Shrinker() {}

  public static Fragment shrink(Fragment program, Predicate<String> fails) {
    Fragment shrunk = shrinkOnce(program, candidate -> fails.test(candidate.toString()));
    return lengthOf(shrunk) < lengthOf(program) ? shrink(shrunk, fails) : shrunk;
  }

  /** {@code fails} tries the whole program with a candidate in the place of the fragment. */
  private static Fragment shrinkOnce(Fragment fragment, Predicate<Fragment> fails) {
    for (Fragment candidate : candidatesFor(fragment)) {
      if (lengthOf(candidate) < lengthOf(fragment) && fails.test(candidate)) {
        return shrinkOnce(candidate, fails);
      }
    }
    Fragment result = fragment;
    for (int i = 0; i < result.children.size(); i++) {
      Fragment parent = result;
      int index = i;
      result =
          parent.with(
              i,
              shrinkOnce(parent.children.get(i), child -> fails.test(parent.with(index, child))));
    }
    return result;
  }

  private static List<Fragment> candidatesFor(Fragment fragment) {
    List<Fragment> candidates = new ArrayList<>();
    Rule rule = fragment.rule;
    if (rule == null) {
      for (int i = fragment.children.size() - 1; i >= 0; i--) {
        List<Fragment> fewer = new ArrayList<>(fragment.children);
        fewer.remove(i);
        candidates.add(Fragment.listOf(fewer));
      }
    } else {
      if (rule.simplest() != null) {
        candidates.add(new Fragment(rule, List.of(rule.simplest()), List.of()));
      }
      collectNested(fragment, rule, candidates);
    }
    return candidates;
  }

  private static void collectNested(Fragment fragment, Rule rule, List<Fragment> found) {
    for (Fragment child : fragment.children) {
      if (child.rule == rule) {
        found.add(child);
      } else {
        collectNested(child, rule, found);
      }
    }
  }

  private static int lengthOf(Fragment fragment) {
    return fragment.toString().length();
  }
}
