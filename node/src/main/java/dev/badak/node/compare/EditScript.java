package dev.badak.node.compare;

import dev.badak.runtime.object.Realm;
import java.util.ArrayList;
import java.util.List;

/**
 * The fewest edits between two lists, by Myers's "An O(ND) Difference Algorithm". A path in the
 * edit graph is on diagonal {@code x - y} when it has used x actual and y expected items.
 */
final class EditScript {
  /** The side is 1 for an item that only the actual list has, -1 for the reverse, else 0. */
  record Edit(int side, String text) {}

  /** Beyond this many edits the trace would take too much memory, and all is called changed. */
  private static final int MOST_EDITS = 5_000;

  private final Realm realm;
  private final List<String> actual;
  private final List<String> expected;
  private final boolean ignoresCommas;

  /** For each count of edits d, the furthest x on the diagonals -d, -d + 2, … d. */
  private final List<int[]> trace = new ArrayList<>();

  EditScript(Realm realm, List<String> actual, List<String> expected, boolean ignoresCommas) {
    this.realm = realm;
    this.actual = actual;
    this.expected = expected;
    this.ignoresCommas = ignoresCommas;
  }

  List<Edit> shortest() {
    for (int d = 0; d <= MOST_EDITS; d++) {
      realm.agent.interrupts.poll();
      int[] furthest = new int[d + 1];
      trace.add(furthest);
      for (int i = 0; i <= d; i++) {
        int x = start(d, i);
        int y = x - (2 * i - d);
        while (x < actual.size() && y < expected.size() && match(actual.get(x), expected.get(y))) {
          x++;
          y++;
        }
        furthest[i] = x;
        if (x >= actual.size() && y >= expected.size()) {
          return walkBack(d, i).reversed();
        }
      }
    }
    List<Edit> everything = new ArrayList<>();
    actual.forEach(text -> everything.add(new Edit(1, text)));
    expected.forEach(text -> everything.add(new Edit(-1, text)));
    return everything;
  }

  private boolean takesExpected(int d, int i) {
    int[] before = trace.get(d - 1);
    return i == 0 || (i < d && before[i - 1] < before[i]);
  }

  /** The x at which a path stands just after its last edit. */
  private int start(int d, int i) {
    if (d == 0) {
      return 0;
    }
    return takesExpected(d, i) ? trace.get(d - 1)[i] : trace.get(d - 1)[i - 1] + 1;
  }

  private List<Edit> walkBack(int edits, int last) {
    List<Edit> script = new ArrayList<>();
    for (int d = edits, i = last; d >= 0; d--) {
      int diagonal = 2 * i - d;
      int start = start(d, i);
      for (int x = trace.get(d)[i] - 1; x >= start; x--) {
        String text = actual.get(x);
        script.add(new Edit(0, text.endsWith(",") ? text : expected.get(x - diagonal)));
      }
      if (d > 0 && takesExpected(d, i)) {
        script.add(new Edit(-1, expected.get(start - diagonal - 1)));
      } else if (d > 0) {
        script.add(new Edit(1, actual.get(start - 1)));
        i--;
      }
    }
    return script;
  }

  private boolean match(String a, String b) {
    return a.equals(b) || (ignoresCommas && (endsInComma(a, b) || endsInComma(b, a)));
  }

  private static boolean endsInComma(String longer, String shorter) {
    return longer.length() == shorter.length() + 1
        && longer.endsWith(",")
        && longer.startsWith(shorter);
  }
}
