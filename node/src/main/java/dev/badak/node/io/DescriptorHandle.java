package dev.badak.node.io;

import static java.util.Objects.requireNonNull;

import dev.badak.node.host.Resource;
import dev.badak.runtime.object.Realm;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A pipe, a local socket, a terminal or a file, by its descriptor. */
public final class DescriptorHandle extends StreamHandle implements Resource {
  /** So that a source that never runs dry does not starve the rest of the loop. */
  private static final int READS_PER_TURN = 32;

  private final Transfer transfer;
  private final Watch reader;
  private final Watch writer;
  private @Nullable ByteBuffer unwritten;
  private @Nullable Courier courier;
  private boolean isBlocking;

  /** Takes over the descriptor. */
  public DescriptorHandle(Realm realm, int descriptor) {
    super(realm, descriptor);

    Readiness readiness = Readiness.of(realm);
    transfer = readiness.transfer;
    reader = readiness.watch(descriptor, PollSet.READABLE, false, this::read);
    writer = readiness.watch(descriptor, PollSet.WRITABLE, false, this::writeMore);
    host.resources.add(this);
  }

  /** From now on, a descriptor that comes with the input goes first to {@code ondescriptor}. */
  Courier courier() {
    if (courier == null) {
      courier = new Courier(transfer, host.descriptors());
    }
    return courier;
  }

  @Override
  protected int startReading() {
    reader.start();
    return 0;
  }

  @Override
  protected void stopReading() {
    reader.stop();
  }

  private void read() {
    for (int i = 0; i < READS_PER_TURN && reader.isActive(); i++) {
      int count = courier == null ? transfer.read(descriptor) : courier.read(descriptor);
      if (count == Transfer.WOULD_BLOCK) {
        return;
      } else if (count > 0) {
        byte[] bytes = transfer.received(count);
        int arrival = courier == null ? -1 : courier.takeArrival();
        if (arrival >= 0) {
          callBack("ondescriptor", arrival);
        }
        deliver(bytes);
      } else {
        endInput(count);
      }
    }
  }

  @Override
  protected int write(byte[] bytes, int offset, int length) {
    host.stdout.flush();
    ByteBuffer rest = ByteBuffer.wrap(bytes, offset, length);
    int status = writeSome(rest);
    while (status == Transfer.WOULD_BLOCK && isBlocking) {
      transfer.isReady(descriptor, PollSet.WRITABLE, PollSet.FOREVER);
      status = writeSome(rest);
    }
    if (status != Transfer.WOULD_BLOCK) {
      return status;
    }
    unwritten = rest;
    writer.start();
    return PENDING;
  }

  private int writeSome(ByteBuffer bytes) {
    return courier == null ? transfer.write(descriptor, bytes) : courier.write(descriptor, bytes);
  }

  @Override
  protected long unwrittenBytes() {
    return unwritten == null ? 0 : unwritten.remaining();
  }

  private void writeMore() {
    int status = writeSome(requireNonNull(unwritten));
    if (status != Transfer.WOULD_BLOCK) {
      writer.stop();
      unwritten = null;
      endWrite(status);
    }
  }

  @Override
  protected int shutDown() {
    return Transfer.shutDown(descriptor);
  }

  @Override
  protected void close() {
    host.resources.remove(this);
    release();
  }

  /** The standard descriptors stay open, or the next file to be opened would take their place. */
  @Override
  public void release() {
    reader.close();
    writer.close();
    if (courier != null) {
      courier.discard();
    }
    if (descriptor > 2) {
      host.descriptors().close(descriptor);
    }
  }

  @Override
  protected void setReferenced(boolean isReferenced) {
    if (isReferenced) {
      reader.ref();
    } else {
      reader.unref();
    }
  }

  @Override
  protected boolean isReferenced() {
    return reader.hasRef();
  }

  @Override
  protected void setBlocking(boolean blocking) {
    isBlocking = blocking;
  }

  @Override
  public @Nullable String activeName() {
    if (!reader.hasRef()) {
      return null;
    }
    return Terminals.isTerminal(host, descriptor) ? "TTYWrap" : "PipeWrap";
  }
}
