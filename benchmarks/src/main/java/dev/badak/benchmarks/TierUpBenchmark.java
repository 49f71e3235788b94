package dev.badak.benchmarks;

import dev.badak.benchmarks.curve.Recorder;
import dev.badak.benchmarks.workload.Script;
import dev.badak.benchmarks.workload.Tier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The mean time of a run in the first seconds of a cold engine in a cold JVM. Each fork measures
 * once, without warming up, and records its curve.
 */
@Fork(value = 5, jvmArgsPrepend = Forked.STACK)
@Warmup(iterations = 0)
@Measurement(iterations = 1, time = 5)
public class TierUpBenchmark extends Forked {
  /** The system property that names a folder for the curves, which get their tier as a prefix. */
  public static final String CURVES = "badak.curves";

  @Param(Script.DEFAULT)
  public String script = Script.DEFAULT;

  /** The tier in which it must end. */
  @Param public Tier tier = Tier.COMPILED;

  private final Recorder recorder = new Recorder();

  @Setup
  public void start() throws IOException {
    recorder.listenTo(load(Script.named(script), tier.options()).events());
  }

  @Benchmark
  public Object fromCold() {
    recorder.beginRun();
    Object result = workload().run();
    recorder.endRun();
    return result;
  }

  @TearDown
  public void finish() throws IOException {
    workload().requireTier(tier);
    String folder = System.getProperty(CURVES);
    if (folder != null) {
      Files.writeString(
          Files.createTempFile(Path.of(folder), tier + "-", ".txt"), recorder.curve().toText());
    }
  }
}
