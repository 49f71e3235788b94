package dev.badak.stdlib.regex;

import java.util.List;

/**
 * How a term can begin when it is matched forwards.
 *
 * @param consuming what comes next when the term consumes something
 * @param passing what can come next when the term succeeds without moving
 */
record Opening(Guard consuming, Guard passing) {
  private static final Opening EMPTY = new Opening(Guard.NOTHING, Guard.ANYTHING);
  private static final Opening NEVER = new Opening(Guard.NOTHING, Guard.NOTHING);

  /** What must come next if the term is to match and then leave {@code follow} satisfied. */
  Guard before(Guard follow) {
    return consuming.or(passing.and(follow));
  }

  /** The opening at any position. */
  static Opening of(Term term) {
    return of(term, true);
  }

  /** The opening at any position but the subject's first, where {@code ^} cannot match. */
  static Opening pastStart(Term term) {
    return of(term, false);
  }

  private static Opening of(Term term, boolean maybeAtStart) {
    return switch (term) {
      case Term.Text text -> consuming(CodePointSet.of(text.units().charAt(0)));
      case Term.OneOf oneOf -> consuming(oneOf.set());
      case Term.Sequence sequence -> ofSequence(sequence.terms(), maybeAtStart);
      case Term.Choice choice -> {
        Opening any = NEVER;
        for (Term alternative : choice.alternatives()) {
          any = any.or(of(alternative, maybeAtStart));
        }
        yield any;
      }
      case Term.Capture capture -> of(capture.body(), maybeAtStart);
      case Term.Loop loop -> of(loop.body(), maybeAtStart).or(loop.min() == 0 ? EMPTY : NEVER);
      case Term.Look look ->
          look.behind() || look.negated()
              ? EMPTY
              : passing(of(look.body(), maybeAtStart).before(Guard.ANYTHING));
      case Term.Reference _ -> new Opening(Guard.ANYTHING, Guard.ANYTHING);
      case Term.Boundary _ -> EMPTY;
      case Term.Anchor anchor ->
          switch (anchor) {
            case INPUT_START -> maybeAtStart ? EMPTY : NEVER;
            case LINE_START -> EMPTY;
            case INPUT_END -> passing(Guard.AT_END);
            case LINE_END -> passing(Guard.of(CodePointSet.LINE_TERMINATORS).or(Guard.AT_END));
          };
    };
  }

  private static Opening ofSequence(List<Term> terms, boolean maybeAtStart) {
    Opening sofar = EMPTY;
    for (int i = 0; i < terms.size() && !sofar.passing.isEmpty(); i++) {
      Opening next = of(terms.get(i), maybeAtStart);
      sofar = new Opening(sofar.before(next.consuming), sofar.passing.and(next.passing));
    }
    return sofar;
  }

  private Opening or(Opening other) {
    return new Opening(consuming.or(other.consuming), passing.or(other.passing));
  }

  private static Opening consuming(CodePointSet set) {
    return new Opening(Guard.of(set), Guard.NOTHING);
  }

  private static Opening passing(Guard guard) {
    return new Opening(Guard.NOTHING, guard);
  }
}
