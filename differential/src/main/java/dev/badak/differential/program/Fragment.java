package dev.badak.differential.program;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of a program: texts, with a smaller fragment between each two. It never changes. */
public final class Fragment {
  /** Null for a list, whose items are one to a line. */
  final @Nullable Rule rule;

  final List<Fragment> children;
  private final List<String> texts;

  Fragment(@Nullable Rule rule, List<String> texts, List<Fragment> children) {
    this.rule = rule;
    this.texts = texts;
    this.children = children;
  }

  static Fragment listOf(List<Fragment> items) {
    List<String> texts = new ArrayList<>(Collections.nCopies(items.size() + 1, "\n"));
    texts.set(0, "");
    texts.set(items.size(), "");
    return new Fragment(null, texts, items);
  }

  Fragment with(int index, Fragment child) {
    List<Fragment> changed = new ArrayList<>(children);
    changed.set(index, child);
    return new Fragment(rule, texts, changed);
  }

  /** The source text. */
  @Override
  public String toString() {
    return appendTo(new StringBuilder()).toString();
  }

  private StringBuilder appendTo(StringBuilder source) {
    for (int i = 0; i < children.size(); i++) {
      children.get(i).appendTo(source.append(texts.get(i)));
    }
    return source.append(texts.getLast());
  }
}
