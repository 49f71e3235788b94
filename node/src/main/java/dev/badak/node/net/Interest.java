package dev.badak.node.net;

import static dev.badak.node.net.Endpoint.READABLE;
import static dev.badak.node.net.Endpoint.WRITABLE;

import dev.badak.runtime.loop.EventLoop;
import dev.badak.runtime.loop.Handle;
import io.netty.channel.IoRegistration;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * What one socket is waiting for. The system hears of a change only at the next poll, so to pause
 * and resume within a turn costs no call.
 */
final class Interest {
  final Side input;
  final Side output;

  private final NettyPoller poller;
  private final SocketHandle socket;
  private @Nullable IoRegistration registration;
  private int submitted;
  private int ready;
  private boolean hasChanged;

  Interest(Network network, SocketHandle socket) {
    this.poller = network.poller;
    this.socket = socket;
    this.input = new Side(network.host.loop());
    this.output = new Side(network.host.loop());
  }

  void submit() {
    hasChanged = false;
    int wanted = (input.isActive() ? READABLE : 0) | (output.isActive() ? WRITABLE : 0);
    if (wanted == submitted) {
      return;
    } else if (wanted == 0) {
      // Netty cannot revive a registration that has asked for nothing.
      cancel();
      return;
    }
    submitted = wanted;
    if (registration == null) {
      registration = poller.register(socket.endpoint.watchable(this::noteReady));
    }
    if (!tryToSubmit(wanted)) {
      // The socket has been closed behind our back, as its next read or write will say.
      noteReady(wanted);
    }
  }

  private boolean tryToSubmit(int wanted) {
    try {
      return registration != null && registration.submit(socket.endpoint.operations(wanted)) >= 0;
    } catch (UncheckedIOException refused) {
      return false;
    }
  }

  private void noteReady(int events) {
    ready |= events;
    poller.noteReady(this);
  }

  void dispatch() {
    if ((ready & READABLE) != 0 && input.isActive()) {
      socket.onReadable();
    }
    // That callback may have cancelled this, which clears what was ready.
    boolean isWritable = (ready & WRITABLE) != 0 && output.isActive();
    ready = 0;
    if (isWritable) {
      socket.onWritable();
    }
  }

  /** Makes the next poll ask anew: to the JDK, connecting and writing are different events. */
  void renew() {
    submitted = -1;
  }

  /** Must come before the descriptor is closed, while its number is still this socket's. */
  void cancel() {
    input.stop();
    output.stop();
    if (registration != null) {
      registration.cancel();
    }
    registration = null;
    submitted = 0;
    ready = 0;
  }

  /** One direction, which keeps the loop alive as any handle does. */
  final class Side extends Handle {
    private Side(EventLoop loop) {
      super(loop);
    }

    void start() {
      change(true);
    }

    @Override
    public void stop() {
      change(false);
    }

    private void change(boolean isWanted) {
      if (isWanted != isActive() && !hasChanged) {
        hasChanged = true;
        poller.noteChanged(Interest.this);
      }
      setActive(isWanted);
    }
  }
}
