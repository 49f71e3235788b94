package dev.badak.stdlib.regex;

import static dev.badak.grammar.regex.RegexNode.UNBOUNDED;

import dev.badak.stdlib.regex.Term.Capture;
import dev.badak.stdlib.regex.Term.Look;
import dev.badak.stdlib.regex.Term.Loop;
import dev.badak.stdlib.regex.Term.OneOf;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns {@link Term}s into a {@link Program} (ECMA-262 #sec-compilesubpattern).
 *
 * <p>Each term is emitted knowing its <i>follow</i>: what must come next for the rest of the
 * pattern to have a chance. That is what removes backtracking. In {@code \d+\.} no digit given back
 * could be a dot, so the run gives none back, and in {@code a|b} one look picks the alternative.
 */
final class Assembler {
  private static final int NO_REGISTER = -1;

  private final CodeBuffer out = new CodeBuffer();
  private int registerCount;

  /** Inside a lookbehind, where terms match right to left and guards say nothing. */
  private boolean backward;

  /**
   * Whether every match passes the current term exactly once and nothing reads its groups on the
   * way. Such groups are overwritten by whichever path succeeds, so they need no undoing.
   */
  private boolean certain;

  private Assembler(int groupCount, boolean hasReferences) {
    registerCount = 2 * (groupCount + 1);
    certain = !hasReferences;
  }

  static Program assemble(
      Term body, int groupCount, boolean unicode, boolean hasReferences, Guard opening) {
    Assembler assembler = new Assembler(groupCount, hasReferences);
    assembler.emit(body, Guard.ANYTHING);
    assembler.out.add(Op.ACCEPT);
    return assembler.out.toProgram(
        unicode, assembler.registerCount, opening, hasReferences ? null : leadingRun(body));
  }

  private static @Nullable CodePointSet leadingRun(Term term) {
    return switch (term) {
      case Capture capture -> leadingRun(capture.body());
      case Term.Sequence sequence when !sequence.terms().isEmpty() ->
          leadingRun(sequence.terms().getFirst());
      case Loop loop when loop.max() == UNBOUNDED && loop.body() instanceof OneOf one -> one.set();
      default -> null;
    };
  }

  private void emit(Term term, Guard follow) {
    boolean wasCertain = certain;
    certain &= term instanceof Term.Sequence || term instanceof Capture;
    switch (term) {
      case Term.Text text -> text(text.units());
      case OneOf oneOf -> oneOf(oneOf);
      case Term.Sequence sequence -> sequence(sequence.terms(), follow);
      case Term.Choice choice -> choice(choice.alternatives(), follow);
      case Capture capture -> capture(capture, follow);
      case Look look -> look(look);
      case Loop loop -> loop(loop, follow);
      case Term.Reference reference ->
          out.add(
              Op.REFERENCE,
              reference.group(),
              Op.FOLDINGS.indexOf(reference.folding()),
              bit(backward));
      case Term.Boundary boundary ->
          out.add(Op.BOUNDARY, bit(boundary.negated()), bit(boundary.folded()));
      case Term.Anchor anchor ->
          out.add(
              switch (anchor) {
                case INPUT_START -> Op.INPUT_START;
                case INPUT_END -> Op.INPUT_END;
                case LINE_START -> Op.LINE_START;
                case LINE_END -> Op.LINE_END;
              });
    }
    certain = wasCertain;
  }

  private void text(String units) {
    if (backward) {
      for (int i = units.length() - 1; i >= 0; i--) {
        oneOf(new OneOf(CodePointSet.of(units.charAt(i)), false));
      }
      return;
    }
    out.add(Op.TEXT, units.length());
    for (int i = 0; i < units.length(); i++) {
      out.add(units.charAt(i));
    }
  }

  private void oneOf(OneOf term) {
    if (backward) {
      out.add(Op.ONE_OF_BEHIND, bit(term.wide()));
    } else {
      out.add(term.wide() ? Op.ONE_OF_WIDE : Op.ONE_OF);
    }
    out.addSet(term.set());
  }

  private void sequence(List<Term> terms, Guard follow) {
    Guard[] follows = new Guard[terms.size()];
    for (int i = terms.size() - 1; i >= 0; i--) {
      follows[i] = i == terms.size() - 1 ? follow : before(terms.get(i + 1), follows[i + 1]);
    }
    for (int i = 0; i < terms.size(); i++) {
      emit(terms.get(backward ? terms.size() - 1 - i : i), follows[i]);
    }
  }

  private void choice(List<Term> alternatives, Guard follow) {
    int last = alternatives.size() - 1;
    Guard[] own = new Guard[last + 1];
    Guard[] fromHereOn = new Guard[last + 1];
    for (int i = last; i >= 0; i--) {
      own[i] = before(alternatives.get(i), follow);
      fromHereOn[i] = i == last ? own[i] : own[i].or(fromHereOn[i + 1]);
    }
    int[] exits = new int[last];
    for (int i = 0; i < last; i++) {
      int next = fork(own[i], fromHereOn[i + 1]);
      emit(alternatives.get(i), follow);
      exits[i] = jump();
      out.bind(next);
    }
    emit(alternatives.get(last), follow);
    for (int exit : exits) {
      out.bind(exit);
    }
  }

  private void capture(Capture capture, Guard follow) {
    int save = certain ? Op.SAVE_FINAL : Op.SAVE;
    out.add(save, 2 * capture.group() + bit(backward));
    emit(capture.body(), follow);
    out.add(save, 2 * capture.group() + bit(!backward));
  }

  private void look(Look look) {
    int register = registerCount;
    registerCount += 2;
    boolean wasBackward = backward;
    backward = look.behind();
    out.add(Op.LOOK, register);
    if (look.negated()) {
      int bodyFailed = fork(before(look.body(), Guard.ANYTHING), Guard.ANYTHING);
      emit(look.body(), Guard.ANYTHING);
      out.add(Op.LOOK_REFUTED, register);
      out.bind(bodyFailed);
    } else {
      emit(look.body(), Guard.ANYTHING);
      out.add(Op.LOOK_PASSED, register);
    }
    backward = wasBackward;
  }

  private void loop(Loop loop, Guard follow) {
    if (!backward && loop.body() instanceof OneOf single) {
      if (loop.greedy()) {
        run(single, loop.min(), loop.max(), follow);
        return;
      }
      if (loop.max() == UNBOUNDED) {
        lazyRun(single, loop.min(), follow);
        return;
      }
    }
    generalLoop(loop, follow);
  }

  private void run(OneOf single, int min, int max, Guard follow) {
    boolean givesBack = min < max && !Guard.of(single.set()).and(follow).isEmpty();
    out.add(single.wide() ? Op.RUN_WIDE : Op.RUN, min, max, bit(givesBack));
    out.addSet(single.set());
    if (givesBack) {
      out.add(Op.GIVE_BACK, bit(single.wide()));
      out.addGuard(follow);
    }
  }

  /** {@code .*?x} races over everything but an x, and stops to offer a choice only there. */
  private void lazyRun(OneOf single, int min, Guard follow) {
    if (min > 0) {
      run(single, min, min, follow);
    }
    int firstRound = jump();
    int oneMore = out.here();
    oneOf(single);
    out.bind(firstRound);
    CodePointSet skippable = single.set().minus(follow.characters());
    run(new OneOf(skippable, single.wide()), 0, UNBOUNDED, Guard.NOTHING);
    forkBack(oneMore, follow, Guard.of(single.set()));
  }

  /** ECMA-262 #sec-runtime-semantics-repeatmatcher-abstract-operation */
  private void generalLoop(Loop loop, Guard follow) {
    boolean canBeEmpty = Length.of(loop.body()).min() == 0;
    boolean optional = loop.min() == 0 && loop.max() == 1;
    boolean plain = loop.max() == UNBOUNDED && loop.min() <= (canBeEmpty ? 0 : 1);
    int counter = optional || plain ? NO_REGISTER : registerCount++;
    Guard again = before(loop.body(), Guard.ANYTHING);
    List<Integer> toBody = new ArrayList<>();
    List<Integer> toExit = new ArrayList<>();

    if (counter != NO_REGISTER) {
      out.add(Op.COUNT_START, counter);
    } else if (loop.min() == 1) {
      toBody.add(jump());
    }
    int head = out.here();
    if (counter != NO_REGISTER) {
      out.add(Op.COUNT_TEST, counter, loop.min(), loop.max());
      toBody.add(out.addLabel());
      toExit.add(out.addLabel());
    }
    if (loop.greedy()) {
      toExit.add(fork(again, follow));
    } else {
      toBody.add(fork(follow, again));
      toExit.add(jump());
    }

    bindAll(toBody);
    int start = canBeEmpty ? registerCount++ : NO_REGISTER;
    if (canBeEmpty) {
      out.add(Op.SAVE, start);
    }
    // Groups are clear when a loop is entered, since any loop around this one has cleared them.
    if (!optional && loop.groupCount() > 0) {
      out.add(Op.CLEAR, 2 * loop.firstGroup(), 2 * loop.groupCount());
    }
    emit(loop.body(), optional ? follow : follow.or(again));
    if (canBeEmpty) {
      out.add(Op.CHECK_PROGRESS, start, counter, loop.min());
    }
    if (counter != NO_REGISTER) {
      out.add(Op.COUNT_ROUND, counter);
    }
    if (!optional) {
      out.add(Op.JUMP, head);
    }
    bindAll(toExit);
  }

  private void bindAll(List<Integer> labels) {
    for (int label : labels) {
      out.bind(label);
    }
  }

  /** Emits a fork, and gives the label of its second way. */
  private int fork(Guard first, Guard second) {
    int label = out.here() + 1;
    forkBack(-1, first, second);
    return label;
  }

  private void forkBack(int target, Guard first, Guard second) {
    out.add(Op.FORK, target);
    out.addGuard(backward ? Guard.ANYTHING : first);
    out.addGuard(backward ? Guard.ANYTHING : second);
  }

  private int jump() {
    out.add(Op.JUMP);
    return out.addLabel();
  }

  private Guard before(Term term, Guard follow) {
    return backward ? Guard.ANYTHING : Opening.of(term).before(follow);
  }

  private static int bit(boolean value) {
    return value ? 1 : 0;
  }
}
