package dev.badak.runtime.speculation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class AssumptionTest {
  private final List<String> reasons = new ArrayList<>();

  /** A field, since an assumption holds its dependents only weakly. */
  private final Dependent dependent = reasons::add;

  @Test
  void aDependentIsToldOnceThroughAChainOfAssumptions() {
    Assumption first = new Assumption();
    Assumption second = new Assumption();
    first.register(second);
    second.register(dependent);

    first.invalidate("changed");
    first.invalidate("changed again");

    assertThat(second.holds()).isFalse();
    assertThat(reasons).containsExactly("changed");
  }

  @Test
  void pruningDropsNoLiveDependent() {
    Assumption shared = new Assumption();
    List<Assumption> dependents = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      dependents.add(new Assumption());
      shared.register(dependents.getLast());
    }

    shared.invalidate("changed");

    assertThat(dependents).noneMatch(Assumption::holds);
  }
}
