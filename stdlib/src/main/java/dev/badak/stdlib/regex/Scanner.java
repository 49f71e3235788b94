package dev.badak.stdlib.regex;

import static dev.badak.grammar.regex.RegexNode.UNBOUNDED;
import static java.util.Objects.requireNonNull;

import dev.badak.grammar.regex.RegexFlags;
import dev.badak.grammar.regex.RegexPattern;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first match in a subject, starting the {@link Backtracker}, or the pattern's compiled
 * code once it is hot, at as few positions as it can. It rules positions out by:
 *
 * <ul>
 *   <li>the length that is left, and the code unit that comes next;
 *   <li>the <i>landmark</i>, a text that every match contains at a known range of distances from
 *       its start, and that the JDK's vectorised {@code indexOf} can look for;
 *   <li>a leading run: once {@code \w+x} has failed at the start of a word, it has tried every end
 *       that a later start in that word could.
 * </ul>
 */
final class Scanner {
  /** The work of an attempt that meets no run and no choice. */
  private static final int ATTEMPT_WORK = 8;

  /** How much work a hot pattern does between looks for its finished code. */
  private static final int WAITING_BUDGET = 1 << 14;

  private final Regex regex;
  private final Trail trail;
  private final @Nullable RegexTiering tiering;
  private final Program program;
  private final int[] registers;
  private final int groupRegisters;
  private final int minLength;
  private final boolean plainText;
  private final Guard atStart;

  /** By {@link Guard} slot, whether a match can begin there past the subject's start. */
  private final boolean[] opens = new boolean[Guard.END + 1];

  /** Whether a match can begin past the subject's start and before its end. */
  private final boolean opensInside;

  private String landmark = "";
  private Length landmarkDistance = Length.ZERO;

  /** The work that is left before {@link #tierUp}. */
  private long budget;

  private @Nullable Supplier<@Nullable CompiledPattern> compilation;
  private @Nullable CompiledPattern compiled;

  Scanner(Regex regex, RegexPattern pattern, Trail trail, @Nullable RegexTiering tiering) {
    this.regex = regex;
    this.trail = trail;
    this.tiering = tiering;
    budget = tiering == null ? Long.MAX_VALUE : tiering.threshold();
    Lowering lowering = new Lowering(pattern);
    Term body = lowering.lower(pattern.body());
    boolean unicode = (pattern.flags() & RegexFlags.ANY_UNICODE) != 0;
    Guard pastStart = Opening.pastStart(body).before(Guard.ANYTHING);
    program =
        Assembler.assemble(
            body, pattern.groupCount(), unicode, lowering.hasReferences(), pastStart);
    registers = new int[program.registerCount];
    groupRegisters = 2 * (pattern.groupCount() + 1);
    plainText = body instanceof Term.Text && pattern.groupCount() == 0;
    minLength = chooseLandmark(body, Length.ZERO).min();
    atStart = Opening.of(body).before(Guard.ANYTHING);
    boolean inside = false;
    for (int slot = 0; slot <= Guard.END; slot++) {
      opens[slot] = pastStart.allows(slot);
      inside |= opens[slot] && slot != Guard.END;
    }
    opensInside = inside;
  }

  /** Visits the terms that every match passes, and gives the distance to the end of this one. */
  private Length chooseLandmark(Term term, Length distance) {
    if (term instanceof Term.Capture capture) {
      return chooseLandmark(capture.body(), distance);
    }
    if (term instanceof Term.Sequence sequence) {
      for (Term part : sequence.terms()) {
        distance = chooseLandmark(part, distance);
      }
      return distance;
    }
    if (term instanceof Term.Text text
        && (landmark.isEmpty()
            || (text.units().length() > landmark.length()
                && (distance.max() < UNBOUNDED || landmarkDistance.max() == UNBOUNDED)))) {
      landmark = text.units();
      landmarkDistance = distance;
    }
    return distance.plus(Length.of(term));
  }

  /** See {@link Regex#matchAt}. */
  int @Nullable [] matchAt(String s, int begin, int end, int from) {
    int pos = alignedStart(s, begin, end, from);
    return end - pos >= minLength
            && atStart.allows(Subjects.slot(s, pos, end))
            && attempt(s, begin, end, pos, pos) >= 0
        ? registers
        : null;
  }

  /** See {@link Regex#find}. */
  int @Nullable [] find(String s, int begin, int end, int from) {
    if (plainText) {
      registers[0] = findLandmark(s, alignedStart(s, begin, end, from), end);
      registers[1] = registers[0] + landmark.length();
      return registers[0] < 0 ? null : registers;
    }
    if (opensInside) {
      return scan(s, begin, end, alignedStart(s, begin, end, from)) ? registers : null;
    }
    int[] match = from == begin ? matchAt(s, begin, end, from) : null;
    return match == null && opens[Guard.END] ? matchAt(s, begin, end, end) : match;
  }

  private boolean scan(String s, int begin, int end, int pos) {
    int lastStart = end - minLength;
    while (pos <= lastStart) {
      int stop = lastStart;
      if (!landmark.isEmpty()) {
        int found = findLandmark(s, pos + landmarkDistance.min(), end);
        if (found < 0) {
          return false;
        }
        pos = Math.max(pos, found - landmarkDistance.max());
        stop = Math.min(stop, found - landmarkDistance.min());
      }
      for (; pos <= stop; pos++) {
        if (pos > begin) {
          pos = nextOpening(s, pos, Math.min(stop + 1, end));
          if (pos > stop || (pos == end && !opens[Guard.END])) {
            pos = stop + 1;
            break;
          }
          if (program.unicode && Subjects.splitsPair(s, begin, end, pos)) {
            continue;
          }
        } else if (!atStart.allows(Subjects.slot(s, pos, end))) {
          continue;
        }
        int outcome = attempt(s, begin, end, pos, stop);
        if (outcome >= 0) {
          return true;
        }
        pos = ~outcome;
      }
    }
    return false;
  }

  private int findLandmark(String s, int from, int end) {
    return landmark.length() == 1
        ? s.indexOf(landmark.charAt(0), from, end)
        : s.indexOf(landmark, from, end);
  }

  private int nextOpening(String s, int pos, int limit) {
    while (pos < limit && !opens[Math.min(s.charAt(pos), Guard.HIGH)]) {
      pos++;
    }
    return pos;
  }

  private int endOfLeadingRun(String s, int pos, int end) {
    if (program.leadingRun == Program.NO_RUN) {
      return pos;
    }
    return program.unicode
        ? program.runWide(program.leadingRun, s, pos, end, 0, UNBOUNDED)
        : program.run(program.leadingRun, s, pos, end);
  }

  /** A search by code point that is told to start inside a pair starts with that pair. */
  private int alignedStart(String s, int begin, int end, int from) {
    return program.unicode && Subjects.splitsPair(s, begin, end, from) ? from - 1 : from;
  }

  /** As {@link CompiledPattern#search}, except that the interpreter tries only {@code pos}. */
  private int attempt(String s, int begin, int end, int pos, int lastStart) {
    if (budget <= 0) {
      tierUp();
    }
    for (int i = 2; i < groupRegisters; i++) {
      registers[i] = -1;
    }
    int outcome =
        compiled != null
            ? compiled.search(trail, registers, s, begin, end, pos, lastStart)
            : interpret(s, begin, end, pos);
    trail.trim();
    registers[1] = outcome;
    return outcome;
  }

  private int interpret(String s, int begin, int end, int pos) {
    long before = trail.spent();
    int matchEnd = Backtracker.attempt(program, trail, registers, s, begin, end, pos);
    budget -= trail.spent() - before + ATTEMPT_WORK;
    registers[0] = pos;
    return matchEnd >= 0 ? matchEnd : ~endOfLeadingRun(s, pos, end);
  }

  private void tierUp() {
    if (compilation == null) {
      compilation = requireNonNull(tiering).compile(regex, program);
    }
    compiled = compilation.get();
    budget = WAITING_BUDGET;
  }
}
