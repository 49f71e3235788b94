package dev.badak.node.profile;

import dev.badak.interpreter.execution.FunctionTemplate;
import dev.badak.runtime.event.Location;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A function in the tree of sampled stacks: one node for each chain of callers. */
public final class CallNode {
  public final @Nullable CallNode caller;

  /** Null for the root, which is the empty stack. */
  public final @Nullable Location function;

  private final Map<Object, CallNode> callees = new LinkedHashMap<>(2);

  /** Most of a stack is as it was at the sample before. */
  private @Nullable CallNode latest;

  private @Nullable FunctionTemplate latestTemplate;

  CallNode(@Nullable CallNode caller, @Nullable Location function) {
    this.caller = caller;
    this.function = function;
  }

  CallNode callee(FunctionTemplate template) {
    if (latest == null || template != latestTemplate) {
      latest =
          callees.computeIfAbsent(template, _ -> new CallNode(this, template.entry.location()));
      latestTemplate = template;
    }
    return latest;
  }

  /** The functions on the stack, innermost first. */
  public List<Location> stack() {
    List<Location> functions = new ArrayList<>();
    for (CallNode node = this; node != null && node.function != null; node = node.caller) {
      functions.add(node.function);
    }
    return functions;
  }

  public Collection<CallNode> callees() {
    return callees.values();
  }
}
