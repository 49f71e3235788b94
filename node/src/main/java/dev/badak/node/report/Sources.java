package dev.badak.node.report;

import static java.util.Objects.requireNonNull;

import dev.badak.grammar.source.Source;
import dev.badak.runtime.event.EngineEvent.Deoptimized;
import dev.badak.runtime.event.EngineEvent.InliningDecided;
import dev.badak.runtime.event.EngineEvent.Invalidated;
import dev.badak.runtime.event.EngineEvent.Parsed;
import dev.badak.runtime.event.EngineEvent.ShapeAbandoned;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.event.ShapeLabel;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The text of the listed functions, with the time that each line took and notes on its places. */
final class Sources {
  /** A longer file gives only the starts of its listed functions, and their costly lines. */
  private static final int WHOLE_FILE = 2000;

  private static final int FUNCTION_LINES = 200;
  private static final int CONTEXT = 3;

  /** Minified code has lines of any length. */
  private static final int LINE_LENGTH = 400;

  /** Both maps are by line. */
  record File(Map<Integer, String> lines, Map<Integer, Double> costs, Set<Note> notes) {}

  record Note(int line, int column, String kind, String title, String text, List<String> shapes) {}

  private final Recording recording;
  private final Map<String, File> files = new HashMap<>();

  Sources(Recording recording, Costs costs, List<FunctionRecord> listed) {
    this.recording = recording;
    Map<String, List<FunctionRecord>> byFile =
        listed.stream().collect(Collectors.groupingBy(function -> function.where.file()));
    Map<String, List<Parsed>> texts =
        recording.parsed.stream().collect(Collectors.groupingBy(Parsed::file));
    texts.forEach(
        (name, parsed) -> {
          // Different texts with one name, as those of eval are, cannot be told apart.
          if (byFile.containsKey(name)
              && parsed.stream().map(Parsed::source).distinct().count() == 1) {
            files.put(name, excerpt(parsed.getFirst(), byFile.get(name), costs));
          }
        });
  }

  private static File excerpt(Parsed text, List<FunctionRecord> functions, Costs costs) {
    File file = new File(new TreeMap<>(), new TreeMap<>(), new LinkedHashSet<>());
    costs.byPlace.forEach(
        (place, time) -> {
          if (place.file().equals(text.file())) {
            file.costs.merge(place.line(), time, Double::sum);
          }
        });
    Source source = new Source(text.file(), text.source());
    int count = source.line(text.source().length());
    BitSet shown = new BitSet();
    if (count <= WHOLE_FILE && !text.file().startsWith("node:")) {
      shown.set(1, count + 1);
    }
    int shift = text.firstLine() - 1;
    for (FunctionRecord function : functions) {
      int first = function.where.line() - shift;
      int last = function.lastLine - shift;
      for (int line = Math.max(1, first); line <= last; line++) {
        if (line < first + FUNCTION_LINES) {
          shown.set(line);
        } else if (file.costs.containsKey(line + shift) && last - first < 5 * WHOLE_FILE) {
          shown.set(Math.max(1, line - CONTEXT), line + CONTEXT + 1);
        }
      }
    }
    shown.stream()
        .filter(line -> line <= count)
        .forEach(line -> file.lines.put(line + shift, cut(source.lineText(source.startOf(line)))));
    file.costs.keySet().retainAll(file.lines.keySet());
    return file;
  }

  private static String cut(String line) {
    return line.length() <= LINE_LENGTH ? line : line.substring(0, LINE_LENGTH) + "…";
  }

  Map<String, File> annotate(Collection<CacheSite> sites) {
    for (Recording.Timed timed : recording.compiler) {
      if (timed.event() instanceof Deoptimized e && shows(e.frames().getFirst())) {
        String title = "deoptimised (" + e.reason() + ")";
        add(e.frames().getFirst(), "setback", title, Explanations.ofReason(e.reason()), List.of());
      } else if (timed.event() instanceof Invalidated e
          && timed.cause() != null
          && shows(timed.cause())) {
        String text =
            "This discarded the code of " + Words.name(e.where()) + ": " + e.reason() + ".";
        add(timed.cause(), "setback", FunctionTable.DISCARDED, text, List.of());
      }
    }
    for (CacheSite site : sites) {
      if (shows(site.where())) {
        add(site.where(), site.state(), site.state(), Explanations.ofCache(site), site.shapes);
      }
    }
    for (InliningDecided e : recording.decisions) {
      if (shows(e.call())) {
        String callee = e.callee() == null ? "the callee" : Words.name(e.callee());

        add(
            e.call(),
            "call",
            e.inlined() ? "inlined" : "not inlined",
            "%s was %sbuilt into %s: %s."
                .formatted(callee, e.inlined() ? "" : "not ", Words.name(e.function()), e.reason()),
            List.of());
      }
    }
    for (ShapeAbandoned e : recording.abandoned) {
      if (e.where() != null && shows(e.where())) {
        String text = "An object gave up its hidden class for a hash table: " + e.reason() + ".";
        add(e.where(), "dictionary", "dictionary", text, List.of(e.shape()));
      }
    }
    return files;
  }

  private boolean shows(Location place) {
    File file = files.get(place.file());
    return file != null && file.lines.containsKey(place.line()) && place.column() <= LINE_LENGTH;
  }

  private void add(
      Location at, String kind, String title, String text, Collection<ShapeLabel> shapes) {
    List<String> labels = shapes.stream().map(ShapeLabel::toString).toList();
    requireNonNull(files.get(at.file()))
        .notes
        .add(new Note(at.line(), at.column(), kind, title, text, labels));
  }
}
