package dev.badak.node.report;

import dev.badak.node.trace.BytecodeText;
import dev.badak.runtime.event.EngineEvent.ClassEmitted;
import dev.badak.runtime.event.EngineEvent.IrPrinted;
import dev.badak.runtime.event.EngineEvent.Stage;
import dev.badak.runtime.event.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What happened to one function. */
final class FunctionRecord {
  private static final int SHOWN_VERSIONS = 2;
  private static final int SHOWN_STEPS = 60;

  /** Something that the compiler did to it, or undid. */
  record Step(double time, boolean isSetback, String title, String explanation, Location place) {}

  /** One compilation. A stage without a text changed nothing. */
  record Version(String title, List<Map<String, String>> stages, @Nullable String bytecode) {}

  record Data(
      int id,
      Location where,
      int lastLine,
      double own,
      double interpreted,
      double total,
      int compilations,
      int setbacks,
      List<Step> history,
      List<Version> versions) {}

  /** What was made for a compilation. */
  record Output(String title, @Nullable IrPrinted ir, @Nullable ClassEmitted code) {}

  final int id;
  final Location where;
  final int lastLine;
  final List<Step> history = new ArrayList<>();
  final List<Output> outputs = new ArrayList<>();

  /** How often each of its entry points was compiled. */
  final Map<Location, Integer> entries = new HashMap<>();

  double own;
  double interpreted;
  double total;
  int compilations;
  @Nullable String refusal;

  FunctionRecord(int id, Location where, int lastLine) {
    this.id = id;
    this.where = where;
    this.lastLine = lastLine;
  }

  /** How often code was made again for one entry point. */
  int recompilations() {
    return entries.values().stream().max(Integer::compare).orElse(1) - 1;
  }

  List<Step> setbacks() {
    return history.stream().filter(Step::isSetback).toList();
  }

  Data describe(boolean withCode) {
    int count = outputs.size();
    return new Data(
        id,
        where,
        lastLine,
        own,
        interpreted,
        total,
        compilations,
        setbacks().size(),
        history.subList(0, Math.min(history.size(), SHOWN_STEPS)),
        outputs.subList(withCode ? Math.max(0, count - SHOWN_VERSIONS) : count, count).stream()
            .map(FunctionRecord::versionOf)
            .toList());
  }

  private static Version versionOf(Output output) {
    List<Map<String, String>> stages = new ArrayList<>();
    String previous = null;
    for (Stage stage : output.ir == null ? List.<Stage>of() : output.ir.stages()) {
      stages.add(
          stage.text().equals(previous)
              ? Map.of("name", stage.name())
              : Map.of("name", stage.name(), "text", stage.text()));
      previous = stage.text();
    }
    return new Version(
        output.title,
        stages,
        output.code == null ? null : BytecodeText.of(output.code.classFile()));
  }
}
