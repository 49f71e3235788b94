package dev.badak.node.host;

import dev.badak.node.posix.Descriptors;
import java.io.OutputStream;
import java.util.Map;

/**
 * What the host of a worker thread is given by the thread that starts it.
 *
 * @param main the main thread's host, whose clock and working directory all threads share
 * @param variables the contents of {@code process.env}, which other threads may share
 * @param stdout leads to the parent, as does {@code stderr}
 */
public record Inheritance(
    Host main,
    Map<String, String> variables,
    Descriptors descriptors,
    OutputStream stdout,
    OutputStream stderr) {}
