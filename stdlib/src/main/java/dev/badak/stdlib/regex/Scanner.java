package dev.badak.stdlib.regex;

import static dev.badak.grammar.regex.RegexNode.UNBOUNDED;

import dev.badak.grammar.regex.RegexFlags;
import dev.badak.grammar.regex.RegexPattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first match in a subject, starting the {@link Backtracker} at as few positions as it
 * can. It rules positions out by:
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
  private final Backtracker backtracker;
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

  private final @Nullable CodePointSet leadingRun;
  private String landmark = "";
  private Length landmarkDistance = Length.ZERO;

  Scanner(RegexPattern pattern, Backtracker backtracker) {
    this.backtracker = backtracker;
    Lowering lowering = new Lowering(pattern);
    Term body = lowering.lower(pattern.body());
    boolean unicode = (pattern.flags() & RegexFlags.ANY_UNICODE) != 0;
    program = Assembler.assemble(body, pattern.groupCount(), unicode, lowering.hasReferences());
    registers = new int[program.registerCount];
    groupRegisters = 2 * (pattern.groupCount() + 1);
    plainText = body instanceof Term.Text && pattern.groupCount() == 0;
    minLength = chooseLandmark(body, Length.ZERO).min();
    leadingRun = lowering.hasReferences() ? null : leadingRun(body);
    atStart = Opening.of(body).before(Guard.ANYTHING);
    Guard pastStart = Opening.pastStart(body).before(Guard.ANYTHING);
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

  private static @Nullable CodePointSet leadingRun(Term term) {
    return switch (term) {
      case Term.Capture capture -> leadingRun(capture.body());
      case Term.Sequence sequence when !sequence.terms().isEmpty() ->
          leadingRun(sequence.terms().getFirst());
      case Term.Loop loop when loop.max() == UNBOUNDED && loop.body() instanceof Term.OneOf one ->
          one.set();
      default -> null;
    };
  }

  /** See {@link Regex#matchAt}. */
  int @Nullable [] matchAt(String s, int begin, int end, int from) {
    int pos = alignedStart(s, begin, end, from);
    return end - pos >= minLength
            && atStart.allows(Subjects.slot(s, pos, end))
            && attempt(s, begin, end, pos)
        ? registers
        : null;
  }

  /** See {@link Regex#find}. */
  int @Nullable [] find(String s, int begin, int end, int from) {
    if (plainText) {
      registers[0] = s.indexOf(landmark, alignedStart(s, begin, end, from), end);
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
        int found = s.indexOf(landmark, pos + landmarkDistance.min(), end);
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
        if (attempt(s, begin, end, pos)) {
          return true;
        }
        if (leadingRun != null) {
          pos = endOfRun(leadingRun, s, pos, end);
        }
      }
    }
    return false;
  }

  private int nextOpening(String s, int pos, int limit) {
    while (pos < limit && !opens[Math.min(s.charAt(pos), Guard.HIGH)]) {
      pos++;
    }
    return pos;
  }

  private int endOfRun(CodePointSet set, String s, int pos, int end) {
    while (pos < end) {
      int c = program.unicode ? Subjects.codePointAt(s, pos, end) : s.charAt(pos);
      if (!set.contains(c)) {
        break;
      }
      pos += Character.charCount(c);
    }
    return pos;
  }

  /** A search by code point that is told to start inside a pair starts with that pair. */
  private int alignedStart(String s, int begin, int end, int from) {
    return program.unicode && Subjects.splitsPair(s, begin, end, from) ? from - 1 : from;
  }

  private boolean attempt(String s, int begin, int end, int pos) {
    for (int i = 2; i < groupRegisters; i++) {
      registers[i] = -1;
    }
    int matchEnd = backtracker.attempt(program, registers, s, begin, end, pos);
    backtracker.trim();
    registers[0] = pos;
    registers[1] = matchEnd;
    return matchEnd >= 0;
  }
}
