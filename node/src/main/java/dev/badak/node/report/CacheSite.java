package dev.badak.node.report;

import dev.badak.runtime.event.EngineEvent.CacheChanged;
import dev.badak.runtime.event.Location;
import dev.badak.runtime.event.ShapeLabel;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** All that the inline cache of one property access went through. */
final class CacheSite {
  private static final int SHOWN_SHAPES = 12;

  private record Key(Location where, String operation) {}

  final Set<ShapeLabel> shapes = new LinkedHashSet<>();
  private CacheChanged latest;

  private CacheSite(CacheChanged first) {
    this.latest = first;
  }

  static Collection<CacheSite> from(List<CacheChanged> changes) {
    Map<Key, CacheSite> sites = new LinkedHashMap<>();
    for (CacheChanged change : changes) {
      CacheSite site =
          sites.computeIfAbsent(
              new Key(change.where(), change.operation()), _ -> new CacheSite(change));
      if (!site.isMegamorphic()) {
        site.latest = change;
      }
      if (change.to().equals("monomorphic") && !site.isMegamorphic()) {
        site.shapes.clear();
      }
      if (site.shapes.size() < SHOWN_SHAPES) {
        site.shapes.add(change.shape());
      }
    }
    return sites.values();
  }

  Location where() {
    return latest.where();
  }

  String key() {
    return latest.key();
  }

  String state() {
    return latest.to();
  }

  boolean isMegamorphic() {
    return state().equals("megamorphic");
  }

  /** As in "This read of". */
  String noun() {
    return latest.operation().equals("load") ? "read" : "write";
  }
}
