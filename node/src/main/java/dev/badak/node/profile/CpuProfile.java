package dev.badak.node.profile;

import static java.util.Objects.requireNonNull;

import dev.badak.node.resolve.ModuleUrls;
import dev.badak.node.trace.Json;
import dev.badak.runtime.event.Location;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The {@code Profile} of the DevTools protocol, which is what a .cpuprofile file holds. */
public final class CpuProfile {
  /** Lines and columns count from 0 here. */
  private record CallFrame(
      String functionName, String scriptId, String url, int lineNumber, int columnNumber) {}

  private static final class Entry {
    final int id;
    final CallFrame frame;
    final List<Integer> children = new ArrayList<>();
    final Map<Integer, Integer> ticksByLine = new TreeMap<>();
    int hits;

    Entry(int id, CallFrame frame) {
      this.id = id;
      this.frame = frame;
    }
  }

  /** By call, or by activity where no JavaScript ran. */
  private final Map<Object, Entry> entries = new LinkedHashMap<>();

  private final Map<String, Integer> scripts = new HashMap<>();
  private final Entry root = add(this, special("(root)"), null);

  private CpuProfile() {}

  public static String defaultName() {
    return String.format(
        Locale.ROOT,
        "CPU.%1$tY%1$tm%1$td.%1$tH%1$tM%1$tS.${pid}.${tid}.001.cpuprofile",
        LocalDateTime.now(ZoneId.systemDefault()));
  }

  public static String toJson(List<Slice> slices) {
    CpuProfile profile = new CpuProfile();
    List<Integer> samples = new ArrayList<>();
    List<Long> deltas = new ArrayList<>();
    long start = slices.getFirst().span().start() / 1000;
    long previous = start;
    for (Slice slice : slices) {
      Entry entry = profile.entryOf(slice);
      entry.hits++;
      if (slice.place() != null) {
        entry.ticksByLine.merge(slice.place().line(), 1, Integer::sum);
      }
      samples.add(entry.id);
      deltas.add(slice.span().start() / 1000 - previous);
      previous = slice.span().start() / 1000;
    }
    record Whole(
        List<Described> nodes,
        long startTime,
        long endTime,
        List<Integer> samples,
        List<Long> timeDeltas) {}
    List<Described> nodes = profile.entries.values().stream().map(Described::new).toList();
    return Json.of(new Whole(nodes, start, slices.getLast().span().end() / 1000, samples, deltas));
  }

  private record Ticks(int line, int ticks) {}

  private record Described(
      int id,
      CallFrame callFrame,
      int hitCount,
      List<Integer> children,
      List<Ticks> positionTicks) {
    Described(Entry entry) {
      this(
          entry.id,
          entry.frame,
          entry.hits,
          entry.children,
          entry.ticksByLine.entrySet().stream()
              .map(line -> new Ticks(line.getKey(), line.getValue()))
              .toList());
    }
  }

  private Entry entryOf(Slice slice) {
    String name =
        switch (slice.activity()) {
          case INTERPRETED, COMPILED -> null;
          case PARSING, RUNTIME -> "(program)";
          case COLLECTING -> "(garbage collector)";
          case IDLE -> "(idle)";
        };
    if (name == null) {
      return entryOf(slice.call());
    }
    Entry known = entries.get(name);
    return known != null ? known : add(name, special(name), root);
  }

  private Entry entryOf(CallNode call) {
    Location function = call.function;
    Entry known = function == null ? root : entries.get(call);
    if (known != null) {
      return known;
    }
    String file = requireNonNull(function).file();
    CallFrame frame =
        new CallFrame(
            function.function(),
            scripts.computeIfAbsent(file, _ -> scripts.size() + 1).toString(),
            file.startsWith("/") ? ModuleUrls.fromPath(file) : file,
            function.line() - 1,
            function.column() - 1);
    return add(call, frame, entryOf(requireNonNull(call.caller)));
  }

  private Entry add(Object key, CallFrame frame, @Nullable Entry parent) {
    Entry entry = new Entry(entries.size() + 1, frame);
    entries.put(key, entry);
    if (parent != null) {
      parent.children.add(entry.id);
    }
    return entry;
  }

  private static CallFrame special(String name) {
    return new CallFrame(name, "0", "", -1, -1);
  }
}
