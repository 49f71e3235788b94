package dev.badak.runtime.event;

/**
 * A hidden class, as events name it.
 *
 * @param id counts the shapes that an engine has named, from 1
 * @param type the name of its objects' constructor
 */
public record ShapeLabel(int id, String type, String fields) {
  @Override
  public String toString() {
    return "#" + id + " " + type + " {" + fields + "}";
  }
}
