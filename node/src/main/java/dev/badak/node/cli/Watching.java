package dev.badak.node.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.badak.node.flag.Flag;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Exit;
import dev.badak.node.host.Host;
import dev.badak.node.profile.CpuProfile;
import dev.badak.node.profile.Sampler;
import dev.badak.node.profile.Slice;
import dev.badak.node.report.Report;
import dev.badak.node.trace.CollectionWatch;
import dev.badak.node.trace.FunctionFilter;
import dev.badak.node.trace.OutputFiles;
import dev.badak.node.trace.Tracing;
import dev.badak.runtime.event.EngineEvent.Collected;
import dev.badak.runtime.event.EngineEvent.ValuePrinted;
import dev.badak.runtime.event.Events;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts what the flags ask to watch a run with, and writes the results however the run ends. */
final class Watching implements AutoCloseable {
  private static final String DEFAULT_INTERVAL_MICROS = "1000";

  private final Host host;
  private final Tracing tracing;
  private @Nullable CollectionWatch collections;
  private @Nullable Sampler sampler;
  private @Nullable Report report;
  private @Nullable Path reportFile;
  private @Nullable Path profileFile;

  /** The main thread is 0, and workers count from 1. */
  Watching(Host host, CommandLine line, int thread) {
    this.host = host;
    Flags flags = line.flags;
    Events events = host.engine.agent().events;
    long interval = intervalNanos(flags);
    try {
      OutputFiles files = new OutputFiles(host, thread);
      String reportName = flags.last(Flag.REPORT);
      profileFile = flags.isOn(Flag.CPU_PROF) ? profileFile(files, flags) : null;
      reportFile = reportName == null ? null : files.file(reportName);
      tracing = new Tracing(host, flags, line.traces, files);
    } catch (IOException failure) {
      throw new Exit(Exit.BAD_USAGE, "cannot write " + failure.getMessage());
    }
    events.listen(ValuePrinted.class, event -> host.stdout.write(event.text() + "\n"));
    boolean samples = reportFile != null || profileFile != null;
    if (samples || events.wanted(Collected.class)) {
      collections = new CollectionWatch(events).start();
    }
    if (samples) {
      sampler = new Sampler(host, interval).start();
    }
    if (reportFile != null) {
      report = new Report(host, new FunctionFilter(flags.all(Flag.TRACE_FILTER)));
    }
  }

  private static long intervalNanos(Flags flags) {
    String micros = requireNonNullElse(flags.last(Flag.CPU_PROF_INTERVAL), DEFAULT_INTERVAL_MICROS);
    if (!micros.matches("[1-9]\\d{0,8}")) {
      throw CommandLine.misuse("invalid value for --cpu-prof-interval; give microseconds");
    }
    return Long.parseLong(micros) * 1000;
  }

  private static Path profileFile(OutputFiles files, Flags flags) throws IOException {
    Path folder = files.sharedFolder(requireNonNullElse(flags.last(Flag.CPU_PROF_DIR), ""));
    String name = requireNonNullElse(flags.last(Flag.CPU_PROF_NAME), CpuProfile.defaultName());
    return files.file(folder.resolve(name).toString());
  }

  @Override
  public void close() {
    host.stdout.flush();
    try (tracing) {
      if (sampler != null) {
        sampler.stop();
      }
      if (collections != null) {
        collections.close();
      }
      List<Slice> slices = sampler == null ? List.of() : sampler.slices();
      if (profileFile != null) {
        Files.writeString(profileFile, CpuProfile.toJson(slices));
      }
      if (report != null) {
        report.write(slices, requireNonNull(reportFile));
      }
    } catch (IOException failure) {
      // Another way of ending may be under way, which would hide a complaint that was only thrown.
      host.stderr.write("badak: cannot write " + failure.getMessage() + "\n");
      throw new Exit(Exit.FAILURE, null);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
