package dev.badak.node.fs;

import static dev.badak.node.posix.Platform.O_APPEND;
import static dev.badak.node.posix.Platform.O_CREAT;
import static dev.badak.node.posix.Platform.O_DIRECT;
import static dev.badak.node.posix.Platform.O_DIRECTORY;
import static dev.badak.node.posix.Platform.O_DSYNC;
import static dev.badak.node.posix.Platform.O_EXCL;
import static dev.badak.node.posix.Platform.O_NOATIME;
import static dev.badak.node.posix.Platform.O_NOCTTY;
import static dev.badak.node.posix.Platform.O_NOFOLLOW;
import static dev.badak.node.posix.Platform.O_NONBLOCK;
import static dev.badak.node.posix.Platform.O_RDONLY;
import static dev.badak.node.posix.Platform.O_RDWR;
import static dev.badak.node.posix.Platform.O_SYNC;
import static dev.badak.node.posix.Platform.O_TRUNC;
import static dev.badak.node.posix.Platform.O_WRONLY;
import static dev.badak.node.posix.Platform.S_IFBLK;
import static dev.badak.node.posix.Platform.S_IFCHR;
import static dev.badak.node.posix.Platform.S_IFDIR;
import static dev.badak.node.posix.Platform.S_IFIFO;
import static dev.badak.node.posix.Platform.S_IFLNK;
import static dev.badak.node.posix.Platform.S_IFMT;
import static dev.badak.node.posix.Platform.S_IFREG;
import static dev.badak.node.posix.Platform.S_IFSOCK;

import dev.badak.node.posix.ConstantTable;
import dev.badak.runtime.object.JsObject;
import dev.badak.runtime.object.LazyValue;
import dev.badak.runtime.object.Realm;

/** {@code fs.constants}: one object for each realm, made when it is first read. */
final class FsConstants extends LazyValue {
  private static final String TABLE =
      """
      UV_FS_SYMLINK_DIR 1 UV_FS_SYMLINK_JUNCTION 2 O_RDONLY %d O_WRONLY %d O_RDWR %d \
      UV_DIRENT_UNKNOWN 0 UV_DIRENT_FILE 1 UV_DIRENT_DIR 2 UV_DIRENT_LINK 3 UV_DIRENT_FIFO 4 \
      UV_DIRENT_SOCKET 5 UV_DIRENT_CHAR 6 UV_DIRENT_BLOCK 7 S_IFMT %d S_IFREG %d S_IFDIR %d \
      S_IFCHR %d S_IFBLK %d S_IFIFO %d S_IFLNK %d S_IFSOCK %d O_CREAT %d O_EXCL %d \
      UV_FS_O_FILEMAP 0 UV_FS_O_TEMPORARY 0 UV_FS_O_SHORT_LIVED 0 UV_FS_O_SEQUENTIAL 0 \
      UV_FS_O_RANDOM 0 O_NOCTTY %d O_TRUNC %d O_APPEND %d O_DIRECTORY %d O_NOATIME %d \
      O_NOFOLLOW %d O_SYNC %d O_DSYNC %d O_DIRECT %d O_NONBLOCK %d S_IRWXU 0700 S_IRUSR 0400 \
      S_IWUSR 0200 S_IXUSR 0100 S_IRWXG 070 S_IRGRP 040 S_IWGRP 020 S_IXGRP 010 S_IRWXO 7 \
      S_IROTH 4 S_IWOTH 2 S_IXOTH 1 F_OK 0 R_OK 4 W_OK 2 X_OK 1 UV_FS_COPYFILE_EXCL 1 \
      COPYFILE_EXCL 1 UV_FS_COPYFILE_FICLONE 2 COPYFILE_FICLONE 2 UV_FS_COPYFILE_FICLONE_FORCE 4 \
      COPYFILE_FICLONE_FORCE 4\
      """;

  private record Table(JsObject object) {}

  private final Realm realm;

  FsConstants(Realm realm) {
    this.realm = realm;
  }

  @Override
  protected Object create() {
    Table table = realm.attachment(Table.class);
    if (table == null) {
      table = realm.attach(Table.class, new Table(build()));
    }
    return table.object();
  }

  private static JsObject build() {
    return ConstantTable.of(
        TABLE,
        O_RDONLY,
        O_WRONLY,
        O_RDWR,
        S_IFMT,
        S_IFREG,
        S_IFDIR,
        S_IFCHR,
        S_IFBLK,
        S_IFIFO,
        S_IFLNK,
        S_IFSOCK,
        O_CREAT,
        O_EXCL,
        O_NOCTTY,
        O_TRUNC,
        O_APPEND,
        O_DIRECTORY,
        O_NOATIME,
        O_NOFOLLOW,
        O_SYNC,
        O_DSYNC,
        O_DIRECT,
        O_NONBLOCK);
  }
}
