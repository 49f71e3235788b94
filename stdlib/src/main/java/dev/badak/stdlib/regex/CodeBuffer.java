package dev.badak.stdlib.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The growing instructions and sets of a {@link Program}. */
final class CodeBuffer {
  private final List<CodePointSet> sets = new ArrayList<>();
  private int[] code = new int[64];
  private int size;

  /** The address of the next word. */
  int here() {
    return size;
  }

  void add(int... words) {
    if (size + words.length > code.length) {
      code = Arrays.copyOf(code, 2 * (size + words.length));
    }
    System.arraycopy(words, 0, code, size, words.length);
    size += words.length;
  }

  /** Adds an operand for a jump target that is not known yet, and gives its address. */
  int addLabel() {
    add(-1);
    return size - 1;
  }

  /** Makes a label lead to the next instruction. */
  void bind(int label) {
    code[label] = size;
  }

  void addGuard(Guard guard) {
    for (int i = 0; i < Guard.WORDS; i++) {
      add(guard.word(i));
    }
  }

  void addSet(CodePointSet set) {
    addGuard(Guard.of(set));
    add(sets.size());
    sets.add(set);
  }

  Program toProgram(
      boolean unicode, int registerCount, Guard opening, @Nullable CodePointSet leadingRun) {
    int openingAddress = here();
    addGuard(opening);
    int runAddress = leadingRun == null ? Program.NO_RUN : here();
    if (leadingRun != null) {
      addSet(leadingRun);
    }
    return new Program(
        Arrays.copyOf(code, size),
        sets.toArray(new CodePointSet[0]),
        unicode,
        registerCount,
        openingAddress,
        runAddress);
  }
}
