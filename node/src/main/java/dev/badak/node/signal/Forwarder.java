package dev.badak.node.signal;

import dev.badak.node.error.SystemException;
import dev.badak.node.posix.Libc;
import dev.badak.node.posix.Platform;
import java.nio.ByteBuffer;

/**
 * A signal handler that writes the signal's number to a pipe.
 *
 * <p>A handler interrupts its thread anywhere, even inside the collector, so it cannot be Java, and
 * the C library has no function that would serve. These few instructions make the system call
 * directly, which is safe in a handler and leaves {@code errno} alone.
 */
final class Forwarder {
  private static final int PAGE = 4096;
  private static final int READ_WRITE = 3;
  private static final int READ_EXECUTE = 5;
  private static final int PRIVATE_ANONYMOUS = 0x22;

  private Forwarder() {}

  /** The handler's address. It is never freed, since some thread may be running it. */
  static long create(int pipe) throws SystemException {
    long page = Libc.callPointer("mmap", 0, PAGE, READ_WRITE, PRIVATE_ANONYMOUS, -1, 0);
    ByteBuffer code = Libc.fields(Libc.check("mmap", page), PAGE);
    if (Platform.IS_ARM) {
      code.putInt(0xF81F0FE0); // str x0, [sp, #-16]!
      code.putInt(0x910003E1); // mov x1, sp
      code.putInt(0xD2800000 | ((pipe & 0xFFFF) << 5)); // movz x0, #low
      code.putInt(0xF2A00000 | ((pipe >>> 16) << 5)); // movk x0, #high, lsl 16
      code.putInt(0xD2800022); // mov x2, #1
      code.putInt(0xD2800808); // mov x8, #64 (write)
      code.putInt(0xD4000001); // svc 0
      code.putInt(0x910043FF); // add sp, sp, #16
      code.putInt(0xD65F03C0); // ret
    } else {
      code.put((byte) 0x57); // push rdi
      code.put((byte) 0x54).put((byte) 0x5E); // push rsp; pop rsi
      code.put((byte) 0xBF).putInt(pipe); // mov edi, pipe
      code.put((byte) 0xBA).putInt(1); // mov edx, 1
      code.put((byte) 0xB8).putInt(1); // mov eax, 1 (write)
      code.put((byte) 0x0F).put((byte) 0x05); // syscall
      code.put((byte) 0x5F).put((byte) 0xC3); // pop rdi; ret
    }
    Libc.check("mprotect", Libc.call("mprotect", page, PAGE, READ_EXECUTE));
    return page;
  }
}
