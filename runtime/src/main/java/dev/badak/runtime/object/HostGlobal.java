package dev.badak.runtime.object;

/**
 * A global object that keeps its variables where its host likes. Declarations only reserve a name
 * in its own storage; their values arrive by assignment.
 */
public abstract class HostGlobal extends JsObject {
  protected HostGlobal(JsObject prototype) {
    super(prototype);
  }

  /** Whether the name is a variable, which it may be without being a property. */
  protected abstract boolean binds(String name);
}
