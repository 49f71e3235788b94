package dev.badak.node.fs;

import dev.badak.node.encoding.Encoding;
import dev.badak.node.error.Errno;
import dev.badak.node.error.NodeErrors;
import dev.badak.node.host.Host;
import dev.badak.node.host.Invocation;
import dev.badak.runtime.buffer.ElementType;
import dev.badak.runtime.buffer.JsTypedArray;
import dev.badak.runtime.object.Realm;
import dev.badak.runtime.value.Strings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code path} argument means: a named file, or else one of the standard descriptors.
 *
 * @param name as the script gave it; null for a descriptor
 */
record FileTarget(Invocation invocation, @Nullable String name, Path path, int descriptor) {
  static FileTarget of(Realm realm, Object value) {
    Invocation invocation = Host.of(realm).invocation;
    if (value instanceof Integer descriptor) {
      return new FileTarget(invocation, null, invocation.directory(), descriptor);
    }
    String name;
    if (Strings.isString(value)) {
      name = Strings.flat(value);
    } else if (value instanceof JsTypedArray bytes && bytes.type == ElementType.UINT8) {
      name = Encoding.UTF8.toText(bytes.copyOfBytes());
    } else {
      throw NodeErrors.invalidType("path", "of type string or an instance of Buffer or URL", value);
    }
    if (name.indexOf('\0') >= 0) {
      throw NodeErrors.invalidValue(
          "path", value, "must be a string, Uint8Array, or URL without null bytes");
    }
    // Java drops a final slash, which says that only a directory will do.
    return new FileTarget(
        invocation, name, Host.of(realm).resolve(name.endsWith("/") ? name + "." : name), -1);
  }

  FileChannel open(Set<OpenOption> options, FileAttribute<?>... attributes) throws IOException {
    if ("".equals(name)) {
      throw new NoSuchFileException(name);
    }
    return FileChannel.open(path, options, attributes);
  }

  InputStream standardInput() throws IOException {
    if (descriptor != 0) {
      throw Errno.EBADF.in("read");
    }
    return invocation.stdin();
  }

  OutputStream standardOutput() throws IOException {
    return switch (descriptor) {
      case 1 -> invocation.stdout();
      case 2 -> invocation.stderr();
      default -> throw Errno.EBADF.in("read");
    };
  }
}
