package dev.badak.benchmarks.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.badak.benchmarks.command.Contender;
import java.io.StringReader;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

final class PlotTest {
  @ParameterizedTest
  @CsvSource({
    "0.00002, 20 ns",
    "0.001, 1 µs",
    "0.0456, 46 µs",
    "0.9996, 1 ms",
    "123, 120 ms",
    "5000, 5 s"
  })
  void aTimeGetsTheUnitThatSuitsIt(double milliseconds, String label) {
    assertThat(Axis.label(milliseconds)).isEqualTo(label);
  }

  @Test
  void theScaleIsLogarithmic() {
    Axis axis = new Axis(1, 10_000, 400, 0);
    assertThat(axis.position(10)).isCloseTo(300, within(1e-9));
    assertThat(axis.position(1e9)).isCloseTo(0, within(1e-9));
    assertThat(axis.ticks()).containsExactly(1.0, 10.0, 100.0, 1000.0, 10_000.0);
    assertThat(new Axis(3, 30, 0, 1).ticks()).containsExactly(5.0, 10.0, 20.0);
  }

  @Test
  void thePictureIsXmlThatNamesEnginesAndCompiledFunctions() throws Exception {
    Curve badak = Curve.parse("runs 1 10\nruns 991 1000\nmark 9 FUNCTION a<b\nmark 12 LOOP spin");
    Curve singleRun = Curve.parse("runs 1 1000");
    String svg =
        Plot.draw(
            "this & that.js",
            List.of(
                new Series(Contender.BADAK, List.of(badak)),
                new Series(Contender.RHINO, List.of(singleRun))));
    Document picture =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg)));
    assertThat(picture.getDocumentElement().getTextContent().lines())
        .contains("Warm-up on this & that.js", "a<b", "Badak", "Rhino");
    int keys = 2; // Nothing was deoptimised, so the legend has no key for that.
    assertThat(picture.getElementsByTagName("path").getLength())
        .isEqualTo(keys + badak.marks().size());
    assertThat(svg).doesNotContain("NaN", "Infinity");
  }
}
