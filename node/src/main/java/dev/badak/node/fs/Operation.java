package dev.badak.node.fs;

/** The operations that are written in Java, and so have all three forms. */
enum Operation {
  ACCESS("access", 1, 2),
  APPEND_FILE("appendFile", 2, 3),
  CHMOD("chmod", 2, 2),
  CHOWN("chown", 3, 3),
  COPY_FILE("copyFile", 2, 3),
  LCHOWN("lchown", 3, 3),
  LINK("link", 2, 2),
  LSTAT("lstat", 1, 2),
  LUTIMES("lutimes", 3, 3),
  MKDIR("mkdir", 1, 2),
  MKDTEMP("mkdtemp", 1, 2),
  READDIR("readdir", 1, 2),
  READ_FILE("readFile", 1, 2),
  READLINK("readlink", 1, 2),
  REALPATH("realpath", 1, 2),
  RENAME("rename", 2, 2),
  RM("rm", 1, 2),
  RMDIR("rmdir", 1, 2),
  STAT("stat", 1, 2),
  STATFS("statfs", 1, 2),
  SYMLINK("symlink", 2, 3),
  TRUNCATE("truncate", 1, 2),
  UNLINK("unlink", 1, 1),
  UTIMES("utimes", 3, 3),
  WRITE_FILE("writeFile", 2, 3),

  // From here on, fs/promises has methods of FileHandle instead.
  OPEN("open", 1, 3),
  CLOSE("close", 1, 1),
  FCHMOD("fchmod", 2, 2),
  FCHOWN("fchown", 3, 3),
  FDATASYNC("fdatasync", 1, 1),
  FSTAT("fstat", 1, 2),
  FSYNC("fsync", 1, 1),
  FTRUNCATE("ftruncate", 1, 2),
  FUTIMES("futimes", 3, 3),
  READ("read", 1, 5),
  READV("readv", 2, 3),
  WRITE("write", 2, 5),
  WRITEV("writev", 2, 3),

  // From here on, fs has no function of the name.
  NATIVE_REALPATH("nativeRealpath", 1, 2),
  OPEN_DIRECTORY("openDirectory", 1, 2),
  READ_DIRECTORY("readDirectory", 2, 3);

  final String key;

  /** How many arguments come before a callback: at least, and at most. */
  final int required;

  final int most;

  Operation(String key, int required, int most) {
    this.key = key;
    this.required = required;
    this.most = most;
  }

  boolean isBefore(Operation other) {
    return compareTo(other) < 0;
  }

  /** Checks the arguments. Nothing happens to a file until the request is run. */
  Request<?> prepare(Arguments arguments) {
    return switch (this) {
      case ACCESS -> Metadata.access(arguments);
      case APPEND_FILE -> new WriteFile(arguments, WriteFile.APPEND);
      case CHMOD -> Metadata.chmod(arguments);
      case CHOWN, LCHOWN -> Metadata.chown(arguments, key);
      case CLOSE -> OpenFiles.close(arguments);
      case COPY_FILE -> new CopyFile(arguments);
      case FCHMOD -> Metadata.fchmod(arguments);
      case FCHOWN -> Metadata.fchown(arguments);
      case FDATASYNC, FSYNC -> Metadata.flush(arguments, key);
      case FSTAT -> StatRequest.ofDescriptor(arguments);
      case FTRUNCATE -> Metadata.ftruncate(arguments);
      case FUTIMES -> Metadata.futimes(arguments);
      case LINK -> Links.link(arguments);
      case LSTAT, STAT -> StatRequest.ofPath(arguments, this == STAT);
      case LUTIMES, UTIMES -> Metadata.utimes(arguments, this == UTIMES);
      case MKDIR -> Directories.mkdir(arguments);
      case MKDTEMP -> Directories.mkdtemp(arguments);
      case NATIVE_REALPATH -> new RealPath(arguments, true);
      case OPEN -> OpenFiles.open(arguments);
      case OPEN_DIRECTORY -> Listing.open(arguments);
      case READ -> Reads.read(arguments);
      case READDIR -> new Listing(arguments);
      case READLINK -> Links.readlink(arguments);
      case READV -> Reads.readv(arguments);
      case READ_DIRECTORY -> Listing.readSome(arguments);
      case READ_FILE -> new ReadFile(arguments);
      case REALPATH -> new RealPath(arguments, arguments.form == Form.PROMISE);
      case RENAME -> Links.rename(arguments);
      case RM -> new Removal(arguments);
      case RMDIR -> Directories.rmdir(arguments);
      case STATFS -> StatRequest.ofFileSystem(arguments);
      case SYMLINK -> Links.symlink(arguments);
      case TRUNCATE -> Metadata.truncate(arguments);
      case UNLINK -> Links.unlink(arguments);
      case WRITE -> Writes.write(arguments);
      case WRITEV -> Writes.writev(arguments);
      case WRITE_FILE -> new WriteFile(arguments, WriteFile.REPLACE);
    };
  }
}
