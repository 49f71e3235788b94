package dev.badak.node.io;

import dev.badak.node.error.Errno;
import dev.badak.runtime.object.Realm;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Standard input where it is only a Java stream, which the pool then reads. */
final class InputHandle extends StreamHandle {
  private record Chunk(ByteBuffer bytes, int status) {}

  private boolean isWanted;
  private boolean isReading;

  /** What arrived after reading had stopped. */
  private @Nullable Chunk held;

  InputHandle(Realm realm) {
    super(realm, 0);
  }

  @Override
  protected int startReading() {
    isWanted = true;
    if (!isReading) {
      isReading = true;
      Chunk early = held;
      held = null;
      host.pool().submit(() -> early != null ? early : read(), this::arrived);
    }
    return 0;
  }

  @Override
  protected void stopReading() {
    isWanted = false;
  }

  private Chunk read() {
    byte[] bytes = new byte[64 << 10];
    try {
      int count = Math.max(0, host.invocation.stdin().read(bytes));
      return new Chunk(ByteBuffer.wrap(bytes, 0, count), 0);
    } catch (IOException failure) {
      return new Chunk(ByteBuffer.allocate(0), -Errno.of(failure).number);
    }
  }

  private void arrived(Chunk chunk) {
    isReading = false;
    if (!isWanted) {
      held = chunk;
    } else if (!chunk.bytes.hasRemaining()) {
      endInput(chunk.status);
    } else {
      byte[] bytes = new byte[chunk.bytes.remaining()];
      chunk.bytes.get(bytes);
      deliver(bytes);
      if (isWanted) {
        startReading();
      }
    }
  }
}
