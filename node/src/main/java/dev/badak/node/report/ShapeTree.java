package dev.badak.node.report;

import dev.badak.runtime.event.EngineEvent.ShapeAbandoned;
import dev.badak.runtime.event.EngineEvent.ShapeMade;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.event.ShapeLabel;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The transitions between hidden classes, as a list in which each branch names its parent. */
final class ShapeTree {
  /**
   * A root has no parent, and its label is its objects' type; any other is labelled with the field
   * that it adds.
   */
  record Branch(
      int id,
      @Nullable Integer parent,
      String label,
      @Nullable Location where,
      @Nullable String fate) {}

  private ShapeTree() {}

  /** Parents come before their children. */
  static List<Branch> of(Recording recording) {
    Map<Integer, String> fates = new HashMap<>();
    for (ShapeAbandoned event : recording.abandoned) {
      fates.put(event.shape().id(), "an object left for a dictionary: " + event.reason());
    }
    for (ShapeMade event : recording.shapes) {
      if (event.replaces() != null) {
        fates.put(event.replaces().id(), "replaced by the wider #" + event.shape().id());
      }
    }
    Map<Integer, Branch> branches = new LinkedHashMap<>();
    for (ShapeMade event : recording.shapes) {
      ShapeLabel parent = event.parent();
      String root = parent.type() + (parent.fields().isEmpty() ? "" : " {" + parent.fields() + "}");
      branches.computeIfAbsent(parent.id(), id -> new Branch(id, null, root, null, fates.get(id)));
      int id = event.shape().id();
      branches.put(id, new Branch(id, parent.id(), event.field(), event.where(), fates.get(id)));
    }
    return List.copyOf(branches.values());
  }
}
