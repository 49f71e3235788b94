package dev.badak.node.resolve;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Paths as text, which is how modules are named. */
public final class FileNames {
  public static final String NODE_MODULES = "node_modules";

  private FileNames() {}

  /** The name as seen from the directory, without dots. One that no file can have is kept. */
  public static String join(String directory, String name) {
    try {
      return Path.of(directory).resolve(name).normalize().toString();
    } catch (InvalidPathException impossible) {
      return directory + "/" + name;
    }
  }

  /** Like {@link #join}, for a plain name. */
  public static String child(String directory, String name) {
    return directory.endsWith("/") ? directory + name : directory + "/" + name;
  }

  /** The root is its own directory. */
  public static String directory(String path) {
    int slash = path.lastIndexOf('/');
    return slash < 0 ? "." : path.substring(0, Math.max(slash, 1));
  }

  public static String base(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** With its dot; empty if there is none. */
  public static String extension(String path) {
    int dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') + 1 ? path.substring(dot) : "";
  }

  public static boolean isRelative(String request) {
    return request.startsWith("./")
        || request.startsWith("../")
        || request.equals(".")
        || request.equals("..");
  }

  public static boolean isInPackages(String path) {
    return path.contains("/node_modules/");
  }

  /** The folders that may hold the packages that code in a directory sees, nearest first. */
  public static List<String> packageFolders(String start) {
    List<String> folders = new ArrayList<>();
    for (String at = start; ; at = directory(at)) {
      if (!base(at).equals(NODE_MODULES)) {
        folders.add(child(at, NODE_MODULES));
      }
      if (at.equals(directory(at))) {
        return folders;
      }
    }
  }
}
