package dev.badak.benchmarks.profile;

import dev.badak.benchmarks.command.Contender;
import dev.badak.benchmarks.command.Execution;
import dev.badak.benchmarks.curve.Curve;
import dev.badak.benchmarks.curve.Series;
import dev.badak.benchmarks.install.Installer;
import dev.badak.benchmarks.workload.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Records warm-up curves on other engines, through {@code peers/warm-up.js}. */
record PeerCurves(Installer installer, Script script, int processes, Duration duration) {
  /** Beyond the duration, for a peer's start-up and its last run. */
  private static final Duration GRACE = Duration.ofMinutes(2);

  /** Throws {@link IllegalStateException} if the peer cannot run the script. */
  Series measure(Contender peer, Path scratch) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(peer.shell(installer));
    command.add(
        Files.writeString(scratch.resolve("workload.js"), script.source().text()).toString());
    command.add(installer.ownFile("peers/warm-up.js").toString());
    command.add(
        Files.writeString(
                scratch.resolve("start.js"), "traceWarmUp(run, " + duration.toMillis() + ");")
            .toString());
    List<Curve> curves = new ArrayList<>();
    for (int i = 0; i < processes; i++) {
      Execution execution = Execution.of(command, duration.plus(GRACE));
      Curve curve = Curve.parse(execution.output());
      if (execution.failure() != null || curve.points().isEmpty()) {
        throw new IllegalStateException(
            Objects.requireNonNullElse(execution.failure(), "run() did not finish"));
      }
      Files.writeString(scratch.resolve(peer + "-" + i + ".txt"), curve.toText());
      curves.add(curve);
    }
    return new Series(peer, curves);
  }
}
