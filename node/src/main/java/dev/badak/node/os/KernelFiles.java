package dev.badak.node.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.badak.node.posix.Platform;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Reads the files under {@code /proc} and {@code /sys}. */
public final class KernelFiles {
  private KernelFiles() {}

  /** Empty if this kernel, or this container, lacks the file. */
  static String text(String path) {
    Platform.require("reading " + path);
    try (InputStream file = new FileInputStream(path)) {
      return new String(file.readAllBytes(), UTF_8).strip();
    } catch (IOException absent) {
      return "";
    }
  }

  /** What follows the colon in each line that starts with the label. */
  public static List<String> values(String path, String label) {
    return text(path)
        .lines()
        .filter(line -> line.startsWith(label))
        .map(line -> line.substring(line.indexOf(':') + 1).strip())
        .toList();
  }

  /** One of the words of a text, as a number; zero if there are too few. */
  public static double number(String text, int index) {
    String[] words = text.split(" +", -1);
    return index < words.length && !words[index].isEmpty() ? Double.parseDouble(words[index]) : 0;
  }
}
