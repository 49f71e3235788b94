package dev.badak.differential;

import dev.badak.differential.execution.Execution;
import dev.badak.differential.execution.Milestone;
import dev.badak.differential.execution.Mode;
import dev.badak.differential.execution.NodeOracle;
import dev.badak.differential.execution.Outcome;
import dev.badak.differential.program.Fragment;
import dev.badak.differential.program.Shrinker;
import dev.badak.grammar.ast.Program;
import dev.badak.grammar.source.SyntaxException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares the runs of a program with its run in the interpreter. */
final class Judge {
  /**
   * @param milestones those of the first mode
   * @param skipped whether the program reached a limit in the interpreter or in Node, and so proves
   *     nothing
   */
  record Verdict(@Nullable Mismatch mismatch, Set<Milestone> milestones, boolean skipped) {}

  private final List<Mode> modes;
  private final @Nullable NodeOracle node;

  Judge(List<Mode> modes, @Nullable NodeOracle node) {
    this.modes = modes;
    this.node = node;
  }

  Verdict verdictOn(String text) {
    Program program = Execution.parse("program.js", text);
    Outcome reference = Execution.run(program, Mode.OFF);
    Set<Milestone> milestones = Set.of();
    if (reference.fault() != null) {
      return new Verdict(Mismatch.ofFault(Mode.OFF, reference.fault()), milestones, false);
    } else if (reference.reachedLimit()) {
      return new Verdict(null, milestones, true);
    }
    for (Mode mode : modes) {
      Outcome outcome = Execution.run(program, mode);
      milestones = mode == modes.getFirst() ? outcome.milestones() : milestones;
      Mismatch mismatch =
          outcome.fault() != null
              ? Mismatch.ofFault(mode, outcome.fault())
              : Mismatch.between(reference.output(), mode, outcome.output());
      if (mismatch != null) {
        return new Verdict(mismatch, milestones, false);
      }
    }
    Outcome ofNode = node == null ? null : node.run(text);
    return ofNode == null || ofNode.reachedLimit()
        ? new Verdict(null, milestones, ofNode != null)
        : new Verdict(
            Mismatch.between(reference.portableOutput(), null, ofNode.output()), milestones, false);
  }

  /** A shorter program that fails in the same mode and manner, under a comment that says how. */
  String shrink(Fragment program, Mismatch mismatch) {
    Judge narrow =
        mismatch.mode() == null
            ? new Judge(List.of(), node)
            : new Judge(List.of(mismatch.mode()), null);
    String shrunk = Shrinker.shrink(program, text -> narrow.failsLike(mismatch, text)).toString();
    Mismatch last = Objects.requireNonNullElse(narrow.verdictOn(shrunk).mismatch(), mismatch);
    return shrunk + "\n" + last.toString().replaceAll("(?m)^", "// ") + "\n";
  }

  private boolean failsLike(Mismatch original, String text) {
    try {
      Mismatch mismatch = verdictOn(text).mismatch();
      return mismatch != null && mismatch.isFault() == original.isFault();
    } catch (SyntaxException invalid) {
      return false;
    }
  }
}
