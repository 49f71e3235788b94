package dev.badak.compiler.regex;

import static dev.badak.compiler.regex.Local.END;
import static dev.badak.compiler.regex.Local.POS;
import static dev.badak.compiler.regex.Local.SCRATCH;

import dev.badak.stdlib.regex.CodePointSet;
import dev.badak.stdlib.regex.Guard;
import dev.badak.stdlib.regex.Program;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * Tests one code unit against a guard or a set operand: by one comparison if the operand is a range
 * or lacks one, and otherwise by a table of {@link Guard} slots.
 */
final class CharacterTests {
  private final Program program;
  private final Bytecode out;
  private final Map<BitSet, boolean[]> tables = new HashMap<>();

  CharacterTests(Program program, Bytecode out) {
    this.program = program;
    this.out = out;
  }

  /** Whether two guards can allow the same thing. */
  boolean overlap(int guard, int other) {
    return unitsOf(guard).intersects(unitsOf(other))
        || (program.allows(guard, Guard.END) && program.allows(other, Guard.END));
  }

  /** Jumps unless the guard allows what comes next, which may be the end of the subject. */
  void guard(int guard, Label otherwise) {
    Label allowed = new Label();
    boolean allowsEnd = program.allows(guard, Guard.END);
    if (allowsEnd && unitsOf(guard).cardinality() > Guard.HIGH) {
      return;
    }
    out.load(POS, END).jump(Opcodes.IF_ICMPGE, allowsEnd ? allowed : otherwise);
    slot(guard, 0, otherwise);
    out.mark(allowed);
  }

  /** Jumps unless the set has the code unit at an offset from the position, which must exist. */
  void member(int set, int offset, Label otherwise) {
    if (slotsDecide(set)) {
      slot(set, offset, otherwise);
      return;
    }
    Label high = new Label();
    Label done = new Label();
    out.unitAt(offset).store(SCRATCH);
    out.load(SCRATCH).number(Guard.HIGH).jump(Opcodes.IF_ICMPGE, high);
    out.constant(tableOf(unitsOf(set))).load(SCRATCH).then(Opcodes.BALOAD).jump(Opcodes.IFNE, done);
    out.jump(otherwise);
    out.mark(high);
    out.constant(program)
        .number(set)
        .load(SCRATCH)
        .result(Callee.IN_SET)
        .jump(Opcodes.IFEQ, otherwise);
    out.mark(done);
  }

  /** Jumps unless the operand allows the slot of the code unit at an offset, which must exist. */
  void slot(int operand, int offset, Label otherwise) {
    BitSet units = unitsOf(operand);
    if (units.cardinality() > Guard.HIGH) {
      return;
    }
    boolean inverted = units.get(Guard.HIGH);
    BitSet low = (BitSet) units.clone();
    if (inverted) {
      low.flip(0, Guard.HIGH + 1);
    }
    int first = low.nextSetBit(0);
    int count = low.cardinality();
    if (count == 0) {
      out.jump(otherwise);
    } else if (count == 1) {
      out.unitAt(offset)
          .number(first)
          .jump(inverted ? Opcodes.IF_ICMPEQ : Opcodes.IF_ICMPNE, otherwise);
    } else if (low.length() == first + count) {
      out.unitAt(offset)
          .plus(-first)
          .then(Opcodes.I2C)
          .number(count)
          .jump(inverted ? Opcodes.IF_ICMPLT : Opcodes.IF_ICMPGE, otherwise);
    } else {
      out.constant(tableOf(units))
          .unitAt(offset)
          .number(Guard.HIGH)
          .result(Callee.MIN)
          .then(Opcodes.BALOAD)
          .jump(Opcodes.IFEQ, otherwise);
    }
  }

  /** Whether the set has all of the code units above Latin-1, or none. */
  private boolean slotsDecide(int set) {
    CodePointSet members = program.set(set);
    int top = members.rangeCount() - 1;
    return !program.allows(set, Guard.HIGH)
        || (members.first(top) <= Guard.HIGH && members.last(top) >= Character.MAX_VALUE);
  }

  private BitSet unitsOf(int operand) {
    BitSet units = new BitSet();
    for (int slot = 0; slot <= Guard.HIGH; slot++) {
      units.set(slot, program.allows(operand, slot));
    }
    return units;
  }

  private boolean[] tableOf(BitSet units) {
    boolean[] table = tables.get(units);
    if (table == null) {
      table = new boolean[Guard.HIGH + 1];
      for (int slot = 0; slot < table.length; slot++) {
        table[slot] = units.get(slot);
      }
      tables.put(units, table);
    }
    return table;
  }
}
