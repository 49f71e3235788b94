package dev.badak.node.clone;

/** An object that a {@link Message} carries as the Java state behind it. Scripts never see one. */
public interface Traveller {
  Parcel depart();
}
