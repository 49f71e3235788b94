package dev.badak.node.zlib;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A compression library in C, for the settings that its Java wrapper leaves out. As in {@code
 * Libc}, all functions share one signature, of which each ignores the arguments that it lacks.
 */
@SuppressWarnings("restricted")
final class CLibrary {
  private static final int ARGUMENTS = 8;
  private static final MethodHandle STUB =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  JAVA_LONG,
                  Collections.nCopies(ARGUMENTS, JAVA_LONG).toArray(ValueLayout[]::new)));

  private final SymbolLookup symbols;
  private final Map<String, MemorySegment> addresses = new ConcurrentHashMap<>();

  private CLibrary(SymbolLookup symbols) {
    this.symbols = symbols;
  }

  /** One that a jar has already loaded. Null if it does not export the function. */
  static @Nullable CLibrary loadedWith(String function) {
    SymbolLookup symbols = SymbolLookup.loaderLookup();
    return symbols.find(function).isPresent() ? new CLibrary(symbols) : null;
  }

  /** The first of these that the system has. */
  static @Nullable CLibrary ofSystem(String... files) {
    for (String file : files) {
      try {
        return new CLibrary(SymbolLookup.libraryLookup(file, Arena.global()));
      } catch (IllegalArgumentException absent) {
        // Another name may do.
      }
    }
    return null;
  }

  /** For a function that returns an {@code int}. */
  int call(String function, long... arguments) {
    return (int) callForPointer(function, arguments);
  }

  long callForPointer(String function, long... arguments) {
    MemorySegment address = addresses.computeIfAbsent(function, symbols::findOrThrow);
    long[] a = Arrays.copyOf(arguments, ARGUMENTS);
    try {
      return (long) STUB.invokeExact(address, a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
    } catch (RuntimeException | Error unchecked) {
      throw unchecked;
    } catch (Throwable impossible) {
      throw new AssertionError(impossible);
    }
  }

  String callForText(String function, long... arguments) {
    return MemorySegment.ofAddress(callForPointer(function, arguments))
        .reinterpret(Long.MAX_VALUE)
        .getString(0);
  }
}
