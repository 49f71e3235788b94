package dev.badak.benchmarks.curve;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A logarithmic scale of milliseconds, from {@code low} at pixel {@code from} to {@code high}. */
record Axis(double low, double high, double from, double to) {
  double position(double value) {
    return from + (to - from) * Math.log(Math.clamp(value, low, high) / low) / Math.log(high / low);
  }

  /** Values an equal number of pixels apart, from one end to the other. */
  List<Double> steps(int count) {
    return IntStream.rangeClosed(0, count)
        .mapToObj(i -> low * Math.pow(high / low, (double) i / count))
        .toList();
  }

  /** The powers of ten in range; on a short scale, also twice and five times each. */
  List<Double> ticks() {
    List<Integer> digits = high / low < 200 ? List.of(1, 2, 5) : List.of(1);
    List<Double> ticks = new ArrayList<>();
    for (double power = Math.floor(Math.log10(low)); power <= Math.log10(high); power++) {
      for (int digit : digits) {
        ticks.add(digit * Math.pow(10, power));
      }
    }
    return ticks.stream().filter(tick -> tick >= low && tick <= high).toList();
  }

  /** A time to two digits, in the unit that suits it. */
  static String label(double milliseconds) {
    BigDecimal value = BigDecimal.valueOf(milliseconds * 1e6).round(new MathContext(2));
    List<String> units = List.of("ns", "µs", "ms", "s");
    int unit = Math.clamp((value.precision() - value.scale() - 1) / 3, 0, units.size() - 1);
    return value.movePointLeft(3 * unit).stripTrailingZeros().toPlainString()
        + " "
        + units.get(unit);
  }
}
