package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.O_RDONLY;

import dev.badak.node.error.SystemException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What {@code readFile} and {@code writeFile} are given: a path to open, or a descriptor. */
final class WholeFile {
  final int flags;
  final int mode;
  private final Object target;

  WholeFile(Arguments arguments, int flags, int mode) {
    this.target = arguments.get(0) instanceof Integer ? arguments.descriptor() : arguments.path();
    this.flags = flags;
    this.mode = mode;
  }

  /** Null for a descriptor. */
  @Nullable String name() {
    return target instanceof FilePath path ? path.name() : null;
  }

  OpenFile open(String syscall) throws SystemException {
    if (!(target instanceof FilePath path)) {
      return ((FileNumber) target).file(syscall, OpenFile.CURRENT);
    }
    String name = mode == OpenFiles.USUAL_MODE ? path.forJdk() : null;
    if (name != null && flags == O_RDONLY) {
      return StreamFile.openToRead(path, name);
    } else if (name != null && (flags == WriteFile.REPLACE || flags == WriteFile.APPEND)) {
      return StreamFile.openToWrite(path, name, flags == WriteFile.APPEND);
    }
    return SystemFile.open(path, flags, mode);
  }

  /** Closes the file, unless it is the script's own. */
  void finish(OpenFile open) throws IOException {
    if (target instanceof FilePath) {
      open.close();
    }
  }
}
