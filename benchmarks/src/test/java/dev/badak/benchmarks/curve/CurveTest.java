package dev.badak.benchmarks.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.badak.benchmarks.command.Contender;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.event.Location;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class CurveTest {
  /** One run of 10 ms, then ten of 1 ms. */
  private static final Curve CURVE =
      Curve.parse("noise\nruns 1 10\nruns 11 2.0E1\nmark 9.5 LOOP get size\n");

  @Test
  void textIsReadAndWrittenBack() {
    assertThat(CURVE.points()).containsExactly(new Curve.Point(1, 10), new Curve.Point(11, 20));
    assertThat(CURVE.marks()).containsExactly(new Mark(9.5, Mark.Kind.LOOP, "get size"));
    Curve anonymous = new Curve(CURVE.points(), List.of(new Mark(1e-4, Mark.Kind.FUNCTION, "")));
    assertThat(Curve.parse(anonymous.toText())).isEqualTo(anonymous);
  }

  @ParameterizedTest
  @CsvSource({"2, 4, 10", "12, 14, 1", "5, 12, 2.8", "19, 30, 1"})
  void aRunCountsInProportionToItsOverlap(double from, double to, double mean) {
    assertThat(CURVE.meanBetween(from, to)).isCloseTo(mean, within(1e-9));
  }

  @Test
  void theMedianProcessStandsForItsEngine() {
    Series series =
        new Series(
            Contender.NODE, List.of(Curve.parse("runs 1 20"), Curve.parse("runs 40 20"), CURVE));
    assertThat(series.median()).isEqualTo(CURVE);
    assertThat(series.spreadAt(15).getMin()).isCloseTo(0.5, within(1e-9));
    assertThat(series.spreadAt(15).getMax()).isCloseTo(20, within(1e-9));
  }

  @Test
  void theRecorderMarksTheEnginesTierChanges() {
    Events events = new Events();
    Recorder recorder = new Recorder();
    recorder.listenTo(events);
    Location outer = new Location("outer", "a.js", 1, 1);
    Location inner = new Location("inner", "a.js", 2, 1);
    recorder.beginRun();
    events.emit(new EngineEvent.Optimized(outer, EngineEvent.Entry.LOOP, "hot", List.of(), 1, 1));
    events.emit(new EngineEvent.Optimized(inner, EngineEvent.Entry.CALL, "hot", List.of(), 1, 1));
    events.emit(new EngineEvent.Deoptimized(List.of(inner, outer), "overflow"));
    recorder.endRun();
    assertThat(recorder.curve().marks())
        .map(mark -> mark.kind() + " " + mark.function())
        .containsExactly("LOOP outer", "FUNCTION inner", "DEOPTIMIZATION outer");
  }
}
