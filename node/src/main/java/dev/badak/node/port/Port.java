package dev.badak.node.port;

import static dev.badak.runtime.value.Oddball.UNDEFINED;

import dev.badak.node.clone.Message;
import dev.badak.node.clone.Parcel;
import dev.badak.node.clone.Traveller;
import dev.badak.node.host.Host;
import dev.badak.node.host.Resource;
import dev.badak.runtime.context.AsyncContext;
import dev.badak.runtime.loop.EventLoop;
import dev.badak.runtime.loop.Handle;
import dev.badak.runtime.object.Errors;
import dev.badak.runtime.object.JsException;
import dev.badak.runtime.object.JsFunction;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.Realm;
import org.jspecify.annotations.Nullable;

/**
 * A thread's hold on a {@link Mailbox}. It begins stopped and unreferenced. Its listener is called
 * with "message", the value and what was transferred; with "messageerror" and the error; and last
 * with "close".
 */
public final class Port extends JsObject implements Resource, Traveller {
  /** What a turn of the loop serves even if it came during that turn. */
  private static final int BATCH = 1000;

  final Switchboard switchboard;
  final long number;
  final Handle liveness;
  private final Host host;

  /** Null once it is closed or has been transferred. */
  private @Nullable Mailbox mailbox;

  private Realm realm;
  private @Nullable JsFunction listener;
  private @Nullable AsyncContext context;
  private boolean isStarted;

  public Port(Realm realm, Mailbox mailbox) {
    super((JsObject) null);
    this.switchboard = Switchboard.of(realm);
    this.host = switchboard.host;
    this.number = switchboard.portCount++;
    this.liveness = new Liveness(switchboard.loop);
    this.realm = realm;
    this.mailbox = mailbox;
    host.resources.add(this);
    mailbox.setReader(this);
  }

  /** Messages become objects of the listener's realm, and arrive in the present async context. */
  public void setListener(JsFunction function) {
    listener = function;
    realm = function.realm;
    context = realm.agent.context;
  }

  /** A port that is stopped keeps its messages. */
  public void setStarted(boolean started) {
    isStarted = started;
    if (started && mailbox != null) {
      mailbox.remind();
    }
  }

  boolean isOpen() {
    return mailbox != null;
  }

  void send(Parcel parcel) {
    Mailbox peer = mailbox == null ? null : mailbox.peer();
    if (peer == null) {
      parcel.discard();
    } else if (parcel instanceof Message message && message.carries(peer)) {
      parcel.discard();
      host.warn(
          "Warning",
          "The target port was posted to itself, and the communication channel was lost");
    } else {
      peer.deliver(parcel);
    }
  }

  /** The value of the oldest message, or null. */
  @Nullable Object take() {
    Mailbox source = mailbox;
    Parcel parcel = source == null ? null : source.take();
    if (source == null || parcel == null) {
      return null;
    } else if (source.isExhausted()) {
      source.insist();
    }
    return parcel.open(realm);
  }

  void close() {
    if (mailbox != null) {
      depart().discard();
    }
  }

  @Override
  public Parcel depart() {
    Mailbox leaving = mailbox;
    if (leaving == null) {
      return new Mailbox();
    }
    mailbox = null;
    leaving.setReader(null);
    host.resources.remove(this);
    liveness.close(() -> tell("close", UNDEFINED, UNDEFINED));
    return leaving;
  }

  @Override
  public void release() {
    close();
  }

  @Override
  public @Nullable String activeName() {
    return liveness.hasRef() ? "MessagePort" : null;
  }

  void serve() {
    Mailbox source = mailbox;
    if (source == null) {
      return;
    }
    for (int left = Math.max(source.look(), BATCH); left > 0; left--) {
      Parcel parcel = isStarted && isOpen() ? source.take() : null;
      if (parcel == null) {
        break;
      }
      receive(parcel);
    }
    if (isOpen() && source.isExhausted()) {
      close();
    } else if (isOpen() && isStarted) {
      source.remind();
    }
  }

  private void receive(Parcel parcel) {
    Object arrivals = UNDEFINED;
    Object value;
    try {
      if (parcel instanceof Message message) {
        arrivals = message.receiveTransfers(realm);
        value = message.open(realm, arrivals);
      } else {
        value = parcel.open(realm);
      }
    } catch (JsException | StackOverflowError thrown) {
      parcel.discard();
      tell("messageerror", Errors.caught(thrown), UNDEFINED);
      return;
    }
    tell("message", value, arrivals);
  }

  private void tell(String event, Object value, Object arrivals) {
    if (listener != null) {
      realm.agent.resume(context);
      host.runCallback(listener, UNDEFINED, event, value, arrivals);
    }
  }

  private static final class Liveness extends Handle {
    Liveness(EventLoop loop) {
      super(loop);
      unref();
      setActive(true);
    }

    @Override
    public void stop() {
      setActive(false);
    }
  }
}
