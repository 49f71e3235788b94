package dev.badak.node.io;

import dev.badak.node.error.Errno;
import dev.badak.node.host.Output;
import dev.badak.runtime.object.Realm;
import java.io.IOException;

/** Standard output or standard error. A write is complete when it returns. */
final class OutputHandle extends StreamHandle {
  private final Output output;

  OutputHandle(Realm realm, int descriptor) {
    super(realm, descriptor);
    this.output = host.output(descriptor);
  }

  @Override
  protected int write(byte[] bytes, int offset, int length) {
    try {
      output.write(bytes, offset, length);
      return 0;
    } catch (IOException failure) {
      return -Errno.of(failure).number;
    }
  }

  /** Strings mostly take a shorter way than this handle. */
  @Override
  protected long totalWritten() {
    return output.bytesWritten();
  }
}
