package dev.badak.benchmarks.compare;

import dev.badak.benchmarks.command.Contender;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** One program's outcomes. A missing figure is NaN. */
record Row(Map<Contender, Outcome> outcomes) {
  double first(Contender contender) {
    return figure(contender, List::getFirst);
  }

  double lowest(Contender contender) {
    return figure(contender, Collections::min);
  }

  double figure(Contender contender, ToDoubleFunction<List<Double>> choice) {
    return outcomes.get(contender) instanceof Outcome.Figures(List<Double> values)
        ? choice.applyAsDouble(values)
        : Double.NaN;
  }
}
