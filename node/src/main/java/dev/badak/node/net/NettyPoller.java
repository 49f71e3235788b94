package dev.badak.node.net;

import dev.badak.runtime.loop.Poller;
import io.netty.channel.IoHandle;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.IoRegistration;
import io.netty.channel.ManualIoEventLoop;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.spi.AbstractInterruptibleChannel;
import java.util.ArrayDeque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Waits for sockets in Netty's loop, which has no thread: each poll turns it once.
 *
 * <p>Netty only notes what is ready. The callbacks run afterwards, since Netty would swallow what
 * they throw, and that is how a program exits.
 */
final class NettyPoller implements Poller {
  private final ArrayDeque<Interest> changed = new ArrayDeque<>();
  private final ArrayDeque<Interest> ready = new ArrayDeque<>();
  private final Wait wait = new Wait();
  private final ManualIoEventLoop netty;

  /** Netty forgets a wake-up that comes while it is not waiting. */
  private volatile boolean isWoken;

  NettyPoller(IoHandlerFactory transport) {
    netty =
        new ManualIoEventLoop(Thread.currentThread(), transport) {
          @Override
          protected boolean canBlock() {
            return !isWoken;
          }
        };
  }

  /** Null if the system refuses. */
  @Nullable IoRegistration register(IoHandle handle) {
    return netty.register(handle).getNow();
  }

  void noteChanged(Interest interest) {
    changed.add(interest);
  }

  void noteReady(Interest interest) {
    ready.add(interest);
  }

  @Override
  public void poll(long timeoutNanos) {
    for (Interest interest = changed.poll(); interest != null; interest = changed.poll()) {
      interest.submit();
    }
    if (timeoutNanos == 0 || !ready.isEmpty()) {
      netty.runNow();
    } else {
      // To Netty, no limit is a limit of 0.
      wait.run(timeoutNanos == FOREVER ? 0 : timeoutNanos);
    }
    isWoken = false;
  }

  @Override
  public void dispatch() {
    for (Interest interest = ready.poll(); interest != null; interest = ready.poll()) {
      interest.dispatch();
    }
  }

  @Override
  public void wakeUp() {
    isWoken = true;
    netty.wakeup();
  }

  /** Gives back Netty's descriptors and memory. */
  void close() {
    var _ = netty.shutdownGracefully(0, 0, TimeUnit.NANOSECONDS);
    while (!netty.isTerminated()) {
      netty.runNow();
    }
  }

  /** Only a channel is told that its thread was interrupted, which a native wait would not see. */
  private final class Wait extends AbstractInterruptibleChannel {
    void run(long limitNanos) {
      begin();
      try {
        netty.run(limitNanos);
      } finally {
        finish();
      }
    }

    private void finish() {
      try {
        end(true);
      } catch (AsynchronousCloseException interrupted) {
        throw new CancellationException("the event loop's thread was interrupted");
      }
    }

    @Override
    protected void implCloseChannel() {
      wakeUp();
    }
  }
}
