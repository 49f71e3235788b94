package dev.badak.interpreter.execution;

import java.util.List;

/** The compiler, which lies above the interpreter. */
public interface Tiering {
  /** For an engine that only interprets. */
  Tiering NONE =
      new Tiering() {
        @Override
        public int initialBudget() {
          return Integer.MAX_VALUE;
        }

        @Override
        public void hot(EntryPoint entry) {
          entry.budget = Integer.MAX_VALUE;
        }

        @Override
        public boolean hasCompiled() {
          return false;
        }

        @Override
        public List<CodePosition> framesOf(StackWalker.StackFrame frame) {
          return List.of();
        }
      };

  /** How many calls and loop iterations make a function hot. */
  int initialBudget();

  /**
   * Tells that an entry without code has spent its budget, or that a loop is still running. The
   * compiler installs code or gives it a new budget. For a loop, the frame is the machine's top.
   */
  void hot(EntryPoint entry);

  /** Whether a compiled frame could be on the stack. */
  boolean hasCompiled();

  /** The JavaScript frames that a Java frame stands for, innermost first. */
  List<CodePosition> framesOf(StackWalker.StackFrame frame);
}
