package dev.badak.node.io;

import static dev.badak.node.posix.Sockets.MSG_DONTWAIT;
import static dev.badak.node.posix.Sockets.MSG_NOSIGNAL;
import static dev.badak.node.posix.Sockets.SOL_SOCKET;

import dev.badak.node.error.Errno;
import dev.badak.node.posix.Descriptors;
import dev.badak.node.posix.Libc;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Carries descriptors between processes, one at a time, along with a local socket's bytes. */
final class Courier {
  private static final int NONE = -1;
  private static final int SCM_RIGHTS = 1;
  private static final int MSG_CMSG_CLOEXEC = 0x40000000;

  // A struct msghdr, then its one iovec, then a control message with room for one descriptor.
  private static final int CONTROL_LENGTH = 40;
  private static final int VECTOR = 56;
  private static final int CONTROL = 72;
  private static final int CONTROL_BYTES = 20;
  private static final int CARRIED = CONTROL + 16;

  private final ByteBuffer message = ByteBuffer.allocateDirect(96).order(ByteOrder.nativeOrder());
  private final long address = MemorySegment.ofBuffer(message).address();
  private final Transfer transfer;
  private final Descriptors descriptors;
  private int outgoing = NONE;

  Courier(Transfer transfer, Descriptors descriptors) {
    this.transfer = transfer;
    this.descriptors = descriptors;
  }

  /** A copy goes with the next write, as the original may be closed before there is room. */
  int enclose(int descriptor) {
    int copy = descriptors.duplicate(descriptor);
    if (copy >= 0) {
      discard();
      outgoing = copy;
    }
    return Math.min(copy, 0);
  }

  void discard() {
    if (outgoing != NONE) {
      descriptors.close(outgoing);
    }
    outgoing = NONE;
  }

  /** As {@link Transfer#write}. */
  int write(int socket, ByteBuffer bytes) {
    if (outgoing != NONE) {
      describe(transfer.stage(bytes))
          .putLong(CONTROL_BYTES)
          .putInt(SOL_SOCKET)
          .putInt(SCM_RIGHTS)
          .putInt(outgoing);
      int count = Libc.call("sendmsg", socket, address, MSG_DONTWAIT | MSG_NOSIGNAL);
      if (count != Transfer.WOULD_BLOCK) {
        discard();
      }
      if (count < 0) {
        return count;
      }
      bytes.position(bytes.position() + count);
    }
    return transfer.write(socket, bytes);
  }

  /** As {@link Transfer#read}. Then {@link #takeArrival} tells what came with the bytes. */
  int read(int socket) {
    describe(Transfer.CHUNK_BYTES).putLong(0);
    int count = Libc.call("recvmsg", socket, address, MSG_DONTWAIT | MSG_CMSG_CLOEXEC);
    return count == -Errno.ENOTSOCK.number ? transfer.read(socket) : count;
  }

  /** Negative if nothing did. */
  int takeArrival() {
    boolean hasRights =
        message.getLong(CONTROL_LENGTH) >= CONTROL_BYTES
            && message.getLong(CONTROL) == CONTROL_BYTES
            && message.getInt(CARRIED - Integer.BYTES) == SCM_RIGHTS;
    return hasRights ? descriptors.adopt(message.getInt(CARRIED)) : NONE;
  }

  /** Leaves the position at the control message. */
  private ByteBuffer describe(int count) {
    message.clear().putLong(0).putLong(0).putLong(address + VECTOR).putLong(1);
    message.putLong(address + CONTROL).putLong(CONTROL_BYTES).putLong(0);
    return message.putLong(transfer.address).putLong(count);
  }
}
