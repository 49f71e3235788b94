package dev.badak.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The tracing flags, on a program whose {@code outer} inlines {@code inner} and deoptimises. */
class TracingTest {
  private static final String PROGRAM =
      """
      function inner(o) { return o.x + 1; }
      function outer(o) { return inner(o); }
      outer({ x: 1 }); outer({ x: 1 }); %OptimizeFunctionOnNextCall(outer); outer({ x: 1 });
      outer({ y: 0, x: 1 });
      """;

  private static String traced(String... flags) {
    return tracedIn(PROGRAM, flags);
  }

  private static String tracedIn(String program, String... flags) {
    List<String> arguments = new ArrayList<>(List.of(flags));
    arguments.addAll(List.of("--allow-natives-syntax", "-e", program));
    Run run = Run.badak(arguments.toArray(String[]::new));
    assertThat(run.status()).isZero();
    return run.out() + run.err();
  }

  @Test
  void traceOptNamesWhatWasInlined() {
    assertThat(traced("--trace-opt"))
        .containsPattern(
            "\\[opt] outer \\(.*:2:\\d+\\).*requested.*\n +inlines inner \\(.*:1:\\d+\\)");
  }

  @Test
  void traceDeoptGivesTheReasonAndEveryFrame() {
    assertThat(traced("--trace-deopt"))
        .containsPattern(
            "\\[deopt] inner \\(.*:1:30\\): wrong shape\n +inlined in outer \\(.*:2:28\\)");
  }

  @Test
  void traceIcFollowsACache() {
    assertThat(traced("--trace-ic"))
        .containsPattern("\\[ic] inner \\(.*:1:30\\): load x: uninitialized -> monomorphic")
        .containsPattern("\\[ic] inner \\(.*:1:30\\): load x: monomorphic -> polymorphic");
  }

  @Test
  void printIrShowsTheChecksOfInlinedFunctions() {
    assertThat(traced("--print-ir"))
        .contains("[ir] outer (", "inlines inner (", "; int overflow in inner (");
  }

  @Test
  void printBytecodeShowsTheGeneratedMethod() {
    assertThat(traced("--print-bytecode"))
        .contains("[bytecode] outer (", "inlines inner (", "call1(", "ARETURN");
  }

  @Test
  void printIrAfterNamesPasses() {
    assertThat(traced("--print-ir-after=Building", "--print-ir-after=PhiElimination").lines())
        .filteredOn(line -> line.startsWith("[ir]"))
        .containsExactly(
            "[ir] outer ([eval]:2:1) after Building",
            "[ir] outer ([eval]:2:1) after PhiElimination");
  }

  @Test
  void printAstShowsWhatIsCaptured() {
    assertThat(
            tracedIn("function f(a, b) { return () => a; } f()", "--print-ast", "--trace-filter=f"))
        .startsWith("[ast] f ([eval]:1:1)\n")
        .contains("FunctionLiteral kind=NORMAL name=\"f\" scope=[a (captured), b]\n")
        .endsWith("  body: Return\n    value: FunctionLiteral\n");
  }

  @Test
  void traceInliningGivesReasons() {
    assertThat(traced("--trace-inlining"))
        .isEqualTo("[inline] inner at outer ([eval]:2:28): tiny\n");
    assertThat(traced("--trace-inlining", "--max-inlined-size=1"))
        .isEqualTo("[no inline] inner at outer ([eval]:2:28): too large\n");
  }

  @Test
  void traceShapesFollowsGrowthWideningAndDictionaries() {
    String program =
        """
        class P { constructor(x) { this.x = x; this.y = 0; } }
        function spoil(p) { delete p.x; }
        new P(1); spoil(new P(0.5)); spoil(new P(1));
        """;
    String trace = tracedIn(program, "--trace-shapes", "--trace-filter=P,spoil");
    assertThat(trace.replaceAll("#\\d+", "#").lines())
        .filteredOn(line -> line.contains("# P {"))
        .containsExactly(
            "[shape] P ([eval]:1:35): # P {x: int}, from #",
            "[shape] P ([eval]:1:47): # P {x: int, y: int}, from #",
            "[shape] P ([eval]:1:35): # P {x: double}, from #; replaces #",
            "[shape] P ([eval]:1:47): # P {x: double, y: int}, from #",
            "[dictionary] spoil ([eval]:2:30): # P {x: double, y: int}: a property was deleted");
  }

  @Test
  void theLoopThePoolAndTheCollectorAreTraced() {
    String program =
        "setTimeout(() => fs.stat('.', () => setImmediate(() => gc({ execution: 'async'"
            + " }).then(print))))";
    assertThat(
            tracedIn(
                "const print = () => console.log('collected');" + program,
                "--expose-gc",
                "--trace-loop",
                "--trace-pool",
                "--trace-gc"))
        .startsWith("collected\n")
        .containsSubsequence(
            "[loop] timers: 1 callback", "[pool] fs/", "[loop] poll: 1 callback", "[loop] check")
        .containsPattern("\\[gc] .* \\(System.gc\\(\\)\\): [\\d.]+ MB -> [\\d.]+ MB of [\\d.]+ MB");
  }

  @Test
  void debugPrintShowsHowAValueIsStored() {
    assertThat(
            tracedIn(
                "class P { x = 1.5; s = 'a'; } %DebugPrint(new P); %DebugPrint([1]); %DebugPrint(2"
                    + " ** 31)"))
        .contains("P {x: double, s: reference}", "x: double = 1.5, in inline slot 0")
        .contains("elements: int, room for 1", "2147483648, a Java Double");
  }
}
