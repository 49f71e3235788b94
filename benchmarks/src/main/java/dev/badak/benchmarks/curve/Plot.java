package dev.badak.benchmarks.curve;

import dev.badak.benchmarks.command.Contender;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Draws the time of a run against the time since the first began, with Badak's tier changes. */
public final class Plot {
  private static final int WIDTH = 900;
  private static final int HEIGHT = 550;
  private static final int LEFT = 84;
  private static final int RIGHT = 706;
  private static final int TOP = 130;
  private static final int BOTTOM = 492;
  private static final int LINE_HEIGHT = 17;
  private static final int STEPS = 160;
  private static final int CAPTION_ROWS = 4;
  private static final int CAPTION_HEIGHT = 14;
  private static final String INK = "#1f2328";

  private final List<Series> all;
  private final Svg svg;
  private final Axis x;
  private final Axis y;
  private final List<Double> times;

  private Plot(String title, List<Series> all) {
    this.all = all;
    svg = new Svg(WIDTH, HEIGHT, title);
    List<Curve> medians = all.stream().map(Series::median).toList();
    double end = medians.stream().mapToDouble(Curve::duration).min().orElseThrow();
    double first = medians.stream().mapToDouble(Curve::firstRun).min().orElseThrow();
    x = new Axis(Math.clamp(first / 2, end / 2000, end / 10), end, LEFT, RIGHT);
    times = x.steps(STEPS);
    DoubleSummaryStatistics paces = new DoubleSummaryStatistics();
    all.forEach(series -> times.forEach(time -> paces.accept(series.paceAt(time))));
    y = new Axis(paces.getMin() / 1.6, paces.getMax() * 2, BOTTOM, TOP);
  }

  /** There must be at least one series. */
  public static String draw(String workload, List<Series> all) {
    String title = "Warm-up on " + workload;
    Plot plot = new Plot(title, all);
    plot.drawHeading(title);
    plot.drawAxes();
    all.forEach(plot::drawSpread);
    all.reversed().forEach(plot::drawLine);
    all.forEach(plot::drawMarks);
    plot.drawNames();
    return plot.svg.finish();
  }

  private void drawHeading(String title) {
    svg.text(24, 32, "font-size='18' font-weight='bold' fill='" + INK + "'", title);
    svg.text(
        24,
        53,
        "",
        "Lower is faster. Each line is the median of %d fresh processes, and its band is their range."
            .formatted(all.getFirst().curves().size()));
    svg.text(24, 70, "", "A line is flat until its first run ends.");
    double row = 28;
    for (Mark.Kind kind :
        all.stream()
            .flatMap(series -> marksOf(series).stream())
            .map(Mark::kind)
            .distinct()
            .sorted()
            .toList()) {
      drawSymbol(RIGHT + 16, row - 4, kind);
      svg.text(RIGHT + 28, row, "", kind.caption);
      row += LINE_HEIGHT;
    }
  }

  private void drawAxes() {
    String grid = "stroke='#e3e7eb'";
    for (double tick : x.ticks()) {
      svg.line(x.position(tick), TOP, x.position(tick), BOTTOM, grid);
      svg.text(x.position(tick), BOTTOM + 19, "text-anchor='middle'", Axis.label(tick));
    }
    for (double tick : y.ticks()) {
      svg.line(LEFT, y.position(tick), RIGHT, y.position(tick), grid);
      svg.text(LEFT - 8, y.position(tick) + 4, "text-anchor='end'", Axis.label(tick));
    }
    svg.line(LEFT, BOTTOM, RIGHT, BOTTOM, "stroke='#8c959f'");
    svg.text(
        (LEFT + RIGHT) / 2.0,
        BOTTOM + 42,
        "text-anchor='middle'",
        "time since the first run began");
    svg.text(
        -(TOP + BOTTOM) / 2.0, 24, "text-anchor='middle' transform='rotate(-90)'", "time per run");
  }

  private void drawSpread(Series series) {
    Deque<String> outline = new ArrayDeque<>();
    for (double time : times) {
      DoubleSummaryStatistics spread = series.spreadAt(time);
      outline.addFirst(point(time, spread.getMin()));
      outline.addLast(point(time, spread.getMax()));
    }
    svg.shape("polygon", List.copyOf(outline), "fill='" + colour(series) + "' fill-opacity='0.09'");
  }

  private void drawLine(Series series) {
    svg.shape(
        "polyline",
        times.stream().map(time -> point(time, series.paceAt(time))).toList(),
        "fill='none' stroke='%s' stroke-width='%s' stroke-linejoin='round'"
            .formatted(colour(series), series.engine() == Contender.BADAK ? "3" : "1.6"));
  }

  private List<Mark> marksOf(Series series) {
    return series.median().marks().stream().filter(mark -> mark.time() <= x.high()).toList();
  }

  private void drawMarks(Series series) {
    List<Mark> marks = marksOf(series);
    double row = TOP - 8 - (CAPTION_ROWS - 1) * CAPTION_HEIGHT;
    for (Map.Entry<Double, List<String>> caption : captions(marks).entrySet()) {
      double left = x.position(caption.getKey());
      List<String> names = caption.getValue();
      String more = names.size() > 2 ? " and " + (names.size() - 2) + " more" : "";
      svg.line(
          left,
          row - 9,
          left,
          y.position(series.paceAt(caption.getKey())),
          "stroke='#8c959f' stroke-dasharray='2 3'");
      svg.text(
          left + 4,
          row,
          "font-size='12' fill='" + INK + "'",
          String.join(", ", names.stream().limit(2).toList()) + more);
      row += CAPTION_HEIGHT;
    }
    for (Mark mark : marks) {
      drawSymbol(x.position(mark.time()), y.position(series.paceAt(mark.time())), mark.kind());
    }
  }

  /** The first functions to be compiled, by time; those whose marks touch share a caption. */
  private Map<Double, List<String>> captions(List<Mark> marks) {
    TreeMap<Double, List<String>> captions = new TreeMap<>();
    Set<String> named = new HashSet<>(Set.of(""));
    for (Mark mark : marks) {
      if (mark.kind() != Mark.Kind.FUNCTION || !named.add(mark.function())) {
        continue;
      }
      if (captions.isEmpty() || x.position(mark.time()) - x.position(captions.lastKey()) > 6) {
        if (captions.size() == CAPTION_ROWS) {
          break;
        }
        captions.put(mark.time(), new ArrayList<>());
      }
      captions.lastEntry().getValue().add(mark.function());
    }
    return captions;
  }

  private void drawSymbol(double left, double top, Mark.Kind kind) {
    String outline = "stroke='" + INK + "' stroke-width='1.4' fill=";
    switch (kind) {
      case FUNCTION ->
          svg.symbol(left, top, "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", outline + "'white'");
      case LOOP -> svg.symbol(left, top, "M0-5.5L5.5 0L0 5.5L-5.5 0Z", outline + "'#ffd33d'");
      case DEOPTIMIZATION ->
          svg.symbol(left, top, "M-4-4L4 4M-4 4L4-4", "stroke='" + INK + "' stroke-width='2'");
    }
  }

  /** Each name stands beside the end of its line, or as near as the names below it allow. */
  private void drawNames() {
    double floor = BOTTOM;
    for (Series series :
        all.stream().sorted(Comparator.comparingDouble(this::finalPace)).toList()) {
      double row = Math.min(y.position(finalPace(series)) + 4, floor);
      floor = row - LINE_HEIGHT;
      String style =
          "fill='"
              + colour(series)
              + (series.engine() == Contender.BADAK ? "' font-weight='bold'" : "'");
      svg.text(RIGHT + 10, row, style, series.engine().title());
      svg.text(WIDTH - 20, row, style + " text-anchor='end'", Axis.label(finalPace(series)));
    }
  }

  private double finalPace(Series series) {
    return series.median().meanBetween(0.8 * x.high(), x.high());
  }

  private String point(double time, double pace) {
    return Svg.point(x.position(time), y.position(pace));
  }

  private static String colour(Series series) {
    return switch (series.engine()) {
      case BADAK -> "#d1350f";
      case BADAK_OFF -> "#c98500";
      case NODE -> "#1a8745";
      case GRAALJS -> "#0969da";
      case GRAALJS_OFF -> "#3aa0c4";
      case NASHORN -> "#8250df";
      case RHINO -> "#6e7781";
    };
  }
}
