package dev.badak.node.port;

import dev.badak.node.clone.Parcel;
import dev.badak.node.clone.Traveller;
import dev.badak.node.host.Host;
import dev.badak.node.posix.Descriptors;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;

/** An open file that changes threads, so that it outlasts its sender and not its receiver. */
final class CarriedDescriptor extends JsObject implements Traveller {
  private record InTransit(Descriptors keeper, int number) implements Parcel {
    @Override
    public Object open(Realm realm) {
      return Host.of(realm).descriptors().adopt(number);
    }

    @Override
    public void discard() {
      keeper.close(number);
    }
  }

  private final Descriptors keeper;
  private final int number;

  CarriedDescriptor(Realm realm, int number) {
    super((JsObject) null);
    this.keeper = Host.of(realm).descriptors().ofMainThread();
    this.number = number;
  }

  @Override
  public Parcel depart() {
    return new InTransit(keeper, keeper.adopt(number));
  }
}
