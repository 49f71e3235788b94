package dev.badak.grammar.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a declaration, parameter or assignment stores into. */
public sealed interface Pattern {
  /**
   * An identifier. In an assignment it may also be a member access, either of those in parentheses,
   * or a call in sloppy code, which throws when it runs.
   */
  record Simple(Expression target) implements Pattern {}

  /** A null element is a hole. */
  record ArrayPattern(int position, List<@Nullable Element> elements, @Nullable Pattern rest)
      implements Pattern {}

  record ObjectPattern(int position, List<Keyed> properties, @Nullable Pattern rest)
      implements Pattern {}

  /** A target with the value it takes when none is given. */
  record Element(Pattern target, @Nullable Expression initializer) {}

  record Keyed(PropertyName key, Element element) {}
}
