package dev.badak.node.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/** Takes UTF-8 for something that wants text. A character may be split between two writes. */
final class TextSink extends OutputStream {
  private final Appendable target;
  private final CharsetDecoder decoder =
      UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
  private ByteBuffer unfinished = ByteBuffer.allocate(0);

  private TextSink(Appendable target) {
    this.target = target;
  }

  static OutputStream of(Appendable target) {
    return target instanceof OutputStream stream ? stream : new TextSink(target);
  }

  @Override
  public void write(int unit) throws IOException {
    write(new byte[] {(byte) unit}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    ByteBuffer input = ByteBuffer.allocate(unfinished.remaining() + length);
    input.put(unfinished).put(bytes, offset, length).flip();
    CharBuffer text = CharBuffer.allocate(input.remaining());
    decoder.decode(input, text, false);
    unfinished = ByteBuffer.allocate(input.remaining()).put(input).flip();
    target.append(text.flip());
    if (target instanceof Flushable flushable) {
      flushable.flush();
    }
  }
}
