package dev.badak.embed.platform;

import dev.badak.embed.Engine;
import java.util.ServiceLoader;

/** The service by which the {@code node} jar, which lies above this one, offers Node's API. */
public interface NodeProvider {
  Platform attach(Engine engine, Appendable output, Appendable errorOutput);

  static NodeProvider find() {
    return ServiceLoader.load(NodeProvider.class, NodeProvider.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () -> new IllegalStateException("Node's API needs a dependency on dev.badak:node"));
  }
}
