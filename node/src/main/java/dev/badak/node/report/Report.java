package dev.badak.node.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.badak.node.host.Host;
import dev.badak.node.profile.Activity;
import dev.badak.node.profile.Slice;
import dev.badak.node.trace.FunctionFilter;
import dev.badak.node.trace.Json;
import dev.badak.runtime.event.EngineEvent.Deoptimized;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Records a run, and then makes its page. */
public final class Report {
  private static final List<String> SCRIPTS =
      List.of("page", "overview", "timeline", "source", "functions", "shapes");

  private static final String DATA = "\"DATA\"";

  private final String command;
  private final Recording recording;

  /** What the page's scripts are given. Times are in milliseconds since the run began. */
  private record Data(
      String command,
      Map<Activity, Double> activities,
      Map<String, Number> counts,
      List<String> omissions,
      List<Finding> findings,
      Timeline.Data timeline,
      List<FunctionRecord.Data> functions,
      Map<String, Sources.File> files,
      List<ShapeTree.Branch> shapes) {}

  /** The graphs of the {@code chosen} functions are kept, or else those of the first compiled. */
  public Report(Host host, FunctionFilter chosen) {
    this.command = "badak " + String.join(" ", host.invocation.arguments());
    this.recording = new Recording(host.engine.agent(), chosen);
  }

  public void write(List<Slice> slices, Path file) throws IOException {
    Costs costs = new Costs(slices, recording.parsed);
    FunctionTable functions = new FunctionTable(recording, costs);
    Collection<CacheSite> sites = CacheSite.from(recording.caches);
    List<Finding> findings = new Findings(recording, costs, functions, sites).mostCostly();
    List<FunctionRecord> listed = functions.listed(findings);
    Data data =
        new Data(
            command,
            costs.byActivity,
            counts(functions, sites),
            recording.omissions,
            findings,
            recording.timeline.finish(costs.slices, recording, functions),
            functions.describe(listed),
            new Sources(recording, costs, listed).annotate(sites),
            ShapeTree.of(recording));
    StringBuilder scripts = new StringBuilder();
    for (String name : SCRIPTS) {
      scripts
          .append("<script>(() => {\n")
          .append(resource(name + ".js"))
          .append("})();</script>\n");
    }
    String page =
        resource("page.html")
            .replace("/* STYLE */", resource("page.css"))
            .replace("<!-- SCRIPTS -->", scripts);
    int place = page.indexOf(DATA);
    try (OutputStream out = Files.newOutputStream(file)) {
      out.write(page.substring(0, place).getBytes(UTF_8));
      // Only a less-than sign could end the element that holds the data.
      out.write(Json.of(data).replace("<", "\\u003c").getBytes(UTF_8));
      out.write(page.substring(place + DATA.length()).getBytes(UTF_8));
    }
  }

  private Map<String, Number> counts(FunctionTable functions, Collection<CacheSite> sites) {
    Map<String, Number> counts = new LinkedHashMap<>();
    counts.put("functions run", recording.lowered.size());
    counts.put("compiled", functions.all().stream().filter(f -> f.compilations > 0).count());
    counts.put("deoptimisations", recording.count(Deoptimized.class));
    counts.put("megamorphic sites", sites.stream().filter(CacheSite::isMegamorphic).count());
    counts.put("hidden classes", recording.shapes.size());
    counts.put("collections", recording.collections.size());
    return counts;
  }

  private static String resource(String name) throws IOException {
    try (InputStream file = requireNonNull(Report.class.getResourceAsStream(name))) {
      return new String(file.readAllBytes(), UTF_8);
    }
  }
}
