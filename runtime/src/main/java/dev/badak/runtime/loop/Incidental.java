package dev.badak.runtime.loop;

/** A callback for {@link EventLoop#post} that does not keep the loop alive while it waits. */
public interface Incidental extends Runnable {}
