package dev.badak.stdlib.regex;

import static dev.badak.grammar.regex.RegexNode.UNBOUNDED;

/** Bounds on the number of code units that a term consumes. They saturate at {@code UNBOUNDED}. */
record Length(int min, int max) {
  static final Length ZERO = new Length(0, 0);

  static Length of(Term term) {
    return switch (term) {
      case Term.Text text -> new Length(text.units().length(), text.units().length());
      case Term.OneOf oneOf -> new Length(1, oneOf.wide() ? 2 : 1);
      case Term.Sequence sequence -> {
        Length sum = ZERO;
        for (Term part : sequence.terms()) {
          sum = sum.plus(of(part));
        }
        yield sum;
      }
      case Term.Choice choice -> {
        Length span = new Length(UNBOUNDED, 0);
        for (Term alternative : choice.alternatives()) {
          Length length = of(alternative);
          span = new Length(Math.min(span.min, length.min), Math.max(span.max, length.max));
        }
        yield span;
      }
      case Term.Capture capture -> of(capture.body());
      case Term.Loop loop -> {
        Length once = of(loop.body());
        yield saturated((long) once.min * loop.min(), (long) once.max * loop.max());
      }
      case Term.Reference _ -> new Length(0, UNBOUNDED);
      case Term.Look _, Term.Boundary _, Term.Anchor _ -> ZERO;
    };
  }

  Length plus(Length other) {
    return saturated((long) min + other.min, (long) max + other.max);
  }

  private static Length saturated(long min, long max) {
    return new Length((int) Math.min(min, UNBOUNDED), (int) Math.min(max, UNBOUNDED));
  }
}
