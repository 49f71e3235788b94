package dev.badak.node.zlib;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;

/** Memory outside the heap for one call to a {@link CLibrary}: some input, and room for output. */
final class Exchange implements AutoCloseable {
  private static final int LARGEST_INPUT = 64 * 1024;

  final Arena arena = Arena.ofConfined();
  final MemorySegment source;
  final MemorySegment target;

  /** Whether the source is all of the input. Only then may the library flush. */
  final boolean isLast;

  private final ByteBuffer input;
  private final ByteBuffer output;

  Exchange(ByteBuffer input, ByteBuffer output) {
    this.input = input;
    this.output = output;
    isLast = input.remaining() <= LARGEST_INPUT;
    int count = Math.min(input.remaining(), LARGEST_INPUT);
    source = arena.allocateFrom(JAVA_BYTE, MemorySegment.ofBuffer(input), JAVA_BYTE, 0, count);
    target = arena.allocate(output.remaining());
  }

  /** Moves the buffers on, by how much of each segment the library left. */
  void settle(long unread, long unwritten) {
    input.position(input.position() + (int) (source.byteSize() - unread));
    output.put(target.asSlice(0, target.byteSize() - unwritten).asByteBuffer());
  }

  @Override
  public void close() {
    arena.close();
  }
}
