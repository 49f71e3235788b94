package dev.badak.benchmarks.curve;

import java.util.List;
import java.util.Locale;

/** Draws ratios as bars from 1 on a logarithmic scale, each with its interval. */
public final class BarPlot {
  private static final int WIDTH = 720;
  private static final int LEFT = 190;
  private static final int RIGHT = WIDTH - 60;
  private static final int TOP = 48;
  private static final int ROW = 22;

  /** The ends of the interval are NaN if there were too few samples for one. */
  public record Bar(String name, double value, double low, double high) {
    public boolean hasInterval() {
      return !Double.isNaN(low);
    }
  }

  private BarPlot() {}

  public static String draw(String title, List<Bar> bars) {
    double low = 0.8;
    double high = 2;
    for (Bar bar : bars) {
      low = Math.min(low, bar.hasInterval() ? bar.low : bar.value);
      high = Math.max(high, bar.hasInterval() ? bar.high : bar.value);
    }
    Axis axis = new Axis(low, high, LEFT, RIGHT);
    int bottom = TOP + ROW * bars.size();
    Svg svg = new Svg(WIDTH, bottom + 36, title);
    svg.text(16, 26, "font-size='15' font-weight='bold' fill='#24292f'", title);
    for (double tick : axis.ticks()) {
      double x = axis.position(tick);
      svg.line(x, TOP, x, bottom, "stroke='#d0d7de'");
      svg.text(x, bottom + 20, "text-anchor='middle'", format(tick >= 1 ? 0 : 2, tick) + "×");
    }
    double y = TOP + ROW / 2.0;
    for (Bar bar : bars) {
      svg.text(LEFT - 10, y + 4, "text-anchor='end'", bar.name);
      svg.line(
          axis.position(1), y, axis.position(bar.value), y, "stroke='#54aeff' stroke-width='14'");
      if (bar.hasInterval()) {
        svg.line(axis.position(bar.low), y, axis.position(bar.high), y, "stroke='#24292f'");
      }
      svg.text(WIDTH - 14, y + 4, "text-anchor='end'", format(2, bar.value));
      y += ROW;
    }
    return svg.finish();
  }

  private static String format(int decimals, double value) {
    return String.format(Locale.ROOT, "%." + decimals + "f", value);
  }
}
