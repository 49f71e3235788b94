package dev.badak.compiler.ir;

/** A public Java field. Reads of a final one can be shared. */
public record Member(Class<?> owner, String name, Class<?> type, boolean isFinal) {
  @Override
  public String toString() {
    return owner.getSimpleName() + "." + name;
  }
}
