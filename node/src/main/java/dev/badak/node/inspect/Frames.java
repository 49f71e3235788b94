package dev.badak.node.inspect;

import dev.badak.runtime.object.Conversions;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.operation.Access;
import java.util.ArrayList;
import java.util.List;

/** The lines of a stack: repeats are folded, and with colours what matters least is greyed. */
final class Frames {
  private static final int FEWEST_SHARED_WITH_CAUSE = 4;
  private static final int FEWEST_REPEATED = 3;

  /** A stack of the usual length is never searched for repeats. */
  private static final int USUAL_LENGTH = 10;

  private static final int LONGEST_CYCLE = 64;
  private static final String PACKAGES = "node_modules/";

  private final Inspector inspector;
  private final List<String> lines;

  private Frames(Inspector inspector, String text) {
    this.inspector = inspector;
    this.lines = new ArrayList<>(text.lines().toList());
  }

  static String show(Inspector inspector, String text, String causeStack) {
    if (text.indexOf('\r') >= 0 || text.endsWith("\n")) {
      return text;
    }
    Frames frames = new Frames(inspector, text);
    int causeFrames = causeStack.indexOf(ErrorLabel.FRAME);
    if (causeFrames >= 0) {
      frames.foldShared(causeStack.substring(causeFrames + 1).lines().toList());
    }
    if (frames.lines.size() > USUAL_LENGTH) {
      frames.foldRepeats();
    }
    if (inspector.options.colors) {
      String directory = frames.workingDirectory();
      frames.lines.replaceAll(line -> frames.paint(line, directory));
    }
    return String.join("\n", frames.lines);
  }

  /** The first and last of the shared lines stay. */
  private void foldShared(List<String> cause) {
    for (int i = 0; i < lines.size(); i++) {
      int there = cause.indexOf(lines.get(i));
      int shared = there < 0 ? 0 : matching(i, cause, there);
      if (shared >= FEWEST_SHARED_WITH_CAUSE) {
        fold(i + 1, shared - 2, (shared - 2) + " lines matching cause stack trace ...");
        return;
      }
    }
  }

  private void foldRepeats() {
    for (int i = 0; i < lines.size(); i++) {
      int period = 0;
      int repeated = 0;
      for (int p = 1; p <= LONGEST_CYCLE && i + 2 * p <= lines.size(); p++) {
        int count = matching(i + p, lines, i) / p * p;
        if (count > repeated) {
          period = p;
          repeated = count;
        }
      }
      if (repeated >= FEWEST_REPEATED) {
        String above =
            repeated == period ? "lines ..." : period + " lines " + repeated / period + " times...";
        fold(
            i + period,
            repeated,
            "collapsed " + repeated + " duplicate lines matching above " + above);
        i += period;
      }
    }
  }

  private int matching(int here, List<String> others, int there) {
    int count = 0;
    while (here + count < lines.size()
        && there + count < others.size()
        && lines.get(here + count).equals(others.get(there + count))) {
      count++;
    }
    return count;
  }

  private void fold(int first, int count, String note) {
    lines.subList(first, first + count).clear();
    lines.add(first, grey("    ... " + note));
  }

  private String workingDirectory() {
    try {
      Realm realm = inspector.realm;
      return Conversions.toText(Access.invoke(realm, realm.global.get("process"), "cwd")) + "/";
    } catch (JsException gone) {
      return "/";
    }
  }

  private String paint(String line, String directory) {
    if (line.startsWith("    at node:") || line.contains(" (node:")) {
      return grey(line);
    }
    String text = underlinePackages(line);
    int start = directory.length() > 1 ? text.indexOf(directory) : -1;
    if (start < 0) {
      return text;
    }
    int end = start + directory.length();
    start -= text.startsWith("file://", start - "file://".length()) ? "file://".length() : 0;
    boolean isEnclosed = text.startsWith("(", start - 1) && text.endsWith(")");
    int edge = isEnclosed ? 1 : 0;
    return text.substring(0, start - edge)
        + grey(text.substring(start - edge, end))
        + text.substring(end, text.length() - edge)
        + (isEnclosed ? grey(")") : "");
  }

  private String underlinePackages(String line) {
    int start = line.indexOf(PACKAGES) + PACKAGES.length();
    int end = start < PACKAGES.length() ? -1 : line.indexOf('/', start);
    if (end >= 0 && line.charAt(start) == '@') {
      end = line.indexOf('/', end + 1);
    }
    return end < 0
        ? line
        : line.substring(0, start)
            + inspector.paint(line.substring(start, end), "module")
            + underlinePackages(line.substring(end));
  }

  private String grey(String text) {
    return inspector.paint(text, "undefined");
  }
}
