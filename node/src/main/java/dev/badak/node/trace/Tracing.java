package dev.badak.node.trace;

import static java.util.Objects.requireNonNullElse;

import dev.badak.compiler.pass.Pass;
import dev.badak.node.flag.Flag;
import dev.badak.node.flag.Flags;
import dev.badak.node.host.Exit;
import dev.badak.node.host.Host;
import dev.badak.node.host.Output;
import dev.badak.runtime.event.EngineEvent;
import dev.badak.runtime.event.EngineEvent.ClassEmitted;
import dev.badak.runtime.event.EngineEvent.IrPrinted;
import dev.badak.runtime.event.Events;
import dev.badak.runtime.interrupt.StackRoom;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Listens for the events that the flags ask for, and writes them where and as they ask. */
public final class Tracing implements AutoCloseable {
  private static final String EVERY_STAGE = "all";

  private final FunctionFilter filter;
  private final List<String> stages;
  private final long origin;
  private @Nullable OutputStream file;
  private @Nullable FlightEvents recorder;

  public Tracing(Host host, Flags flags, List<Trace> traces, OutputFiles files) throws IOException {
    this.filter = new FunctionFilter(flags.all(Flag.TRACE_FILTER));
    this.stages = checkStages(flags.all(Flag.PRINT_IR_AFTER));
    this.origin = host.origin;

    Events events = host.engine.agent().events;
    Consumer<EngineEvent> sink = open(host, flags, files);
    for (Trace trace : traces) {
      trace.events().forEach(type -> listen(events, type, sink));
    }
    String directory = flags.last(Flag.DUMP_CLASSES);
    if (directory != null) {
      listen(events, ClassEmitted.class, new ClassDump(files.folder(directory))::write);
    }
  }

  private <E extends EngineEvent> void listen(
      Events events, Class<E> type, Consumer<? super E> sink) {
    events.listen(
        type,
        filter::matches,
        event -> {
          StackRoom.ensureAmple();
          if (filter.admits(event)) {
            sink.accept(event);
          }
        });
  }

  private Consumer<EngineEvent> open(Host host, Flags flags, OutputFiles files) throws IOException {
    String name = flags.last(Flag.TRACE_FILE);
    String format = requireNonNullElse(flags.last(Flag.TRACE_FORMAT), formatOf(name));
    Path path = name == null ? null : files.file(name);
    if (format.equals("jfr")) {
      if (path == null) {
        throw new Exit(Exit.BAD_USAGE, "--trace-format=jfr must be used with --trace-file");
      }
      FlightEvents flight = new FlightEvents(path);
      recorder = flight;
      return event -> flight.commit(event, fields(event));
    }
    file = path == null ? null : Files.newOutputStream(path);
    Output output = new Output(file != null ? file : host.invocation.stderr());
    return format.equals("json")
        ? event -> output.write(Json.of(fields(event)) + "\n")
        : event -> output.write(TraceText.describe(withAskedStages(event)) + "\n");
  }

  private Map<String, @Nullable Object> fields(EngineEvent event) {
    return EventFields.of(withAskedStages(event), origin);
  }

  private static String formatOf(@Nullable String file) {
    if (file != null && (file.endsWith(".json") || file.endsWith(".jsonl"))) {
      return "json";
    }
    return file != null && file.endsWith(".jfr") ? "jfr" : "text";
  }

  private static List<String> checkStages(List<String> asked) {
    if (asked.isEmpty()) {
      return asked;
    }
    Set<String> known = new LinkedHashSet<>(List.of(EVERY_STAGE, Pass.BUILDING));
    Pass.pipeline().forEach(pass -> known.add(pass.name()));
    if (!known.containsAll(asked)) {
      throw new Exit(
          Exit.BAD_USAGE, "invalid value for --print-ir-after; use " + String.join(", ", known));
    }
    return asked;
  }

  private EngineEvent withAskedStages(EngineEvent event) {
    if (!(event instanceof IrPrinted ir) || stages.contains(EVERY_STAGE)) {
      return event;
    }
    return new IrPrinted(
        ir.where(),
        ir.inlined(),
        stages.isEmpty()
            ? List.of(ir.stages().getLast())
            : ir.stages().stream().filter(stage -> stages.contains(stage.name())).toList());
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
    if (recorder != null) {
      recorder.close();
    }
  }
}
