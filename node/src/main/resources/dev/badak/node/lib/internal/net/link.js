// Joins a `net.Socket` to its handle, whose interface is described in StreamHandle.java.
'use strict';

const io = require('binding/io');

const LINK = Symbol('link');

/** What a socket knows of its handle. */
class Link {
  isReading = false;
  /** The stream has asked for input, perhaps before there was a connection. */
  wantsInput = false;
  /** Reading was stopped behind the stream's back, so the stream will not ask for it again. */
  isSuspended = false;
  isReferenced = true;
  /** The handle counts these two while there is one. */
  bytesRead = 0;
  bytesWritten = 0;
  /** The size of a write that waits for the connection. */
  bytesHeld = 0;
  /** What the pending write had left when it was last looked at. */
  bytesUnsent = 0;
  afterWrite = null;
  idle = null;
  /** What takes the input if the program gave the `onread` option. */
  sink = null;
  noDelay = false;
  /** The arguments of the handle's `setKeepAlive`. */
  keepAlive = null;
  typeOfService = undefined;
  blockList = undefined;
  /** What is making the connection. */
  dialler = null;
}

function attach(socket, handle) {
  const link = socket[LINK];
  link.isReading = false;
  socket._handle = handle;
  handle.owner = socket;
  handle.onread = onread;
  handle.onwrite = onwrite;
  if (!link.isReferenced) handle.unref();
}

/** Takes the handle away, and returns it. */
function detach(socket) {
  const link = socket[LINK];
  const handle = socket._handle;
  link.idle?.stop();
  if (handle) {
    link.bytesRead = handle.bytesRead;
    link.bytesWritten = handle.bytesWritten;
  }
  socket._handle = null;
  return handle;
}

/** Sets the options that were chosen before there was a connection. */
function configure(socket, handle) {
  const { noDelay, keepAlive, typeOfService } = socket[LINK];
  if (noDelay) handle.setNoDelay?.(true);
  if (keepAlive?.[0]) handle.setKeepAlive?.(...keepAlive);
  if (typeOfService !== undefined) handle.setOption?.('IP_TOS', typeOfService);
}

/** Notes activity, also on the sockets that this one is layered over. */
function touch(socket) {
  for (let layer = socket; layer; layer = layer._parent) layer[LINK]?.idle?.touch();
}

function onread(status, chunk) {
  const socket = this.owner;
  touch(socket);
  if (chunk) {
    const { sink } = socket[LINK];
    if (!(sink ? sink.take(chunk) : socket.push(chunk))) stopReading(socket);
  } else if (status < 0) {
    socket.destroy(io.systemError(status, 'read'));
  } else {
    socket.push(null);
    // A socket that nobody reads must still end.
    socket.read(0);
  }
}

function onwrite(status) {
  const link = this.owner[LINK];
  const callback = link.afterWrite;
  link.afterWrite = null;
  touch(this.owner);
  callback?.(status < 0 ? io.systemError(status, 'write') : null);
}

function startReading(socket) {
  const link = socket[LINK];
  link.isSuspended = false;
  link.wantsInput = true;
  if (link.isReading || !socket._handle || socket.connecting) return;
  if (link.sink?.isBehind) return link.sink.catchUp(() => startReading(socket));
  link.isReading = true;
  const status = socket._handle.readStart();
  if (status < 0) socket.destroy(io.systemError(status, 'read'));
}

function stopReading(socket) {
  const link = socket[LINK];
  if (link.isReading) socket._handle?.readStop();
  link.isReading = link.wantsInput = false;
}

/** Leaves further input to other processes, until the program asks for it. */
function suspend(socket) {
  stopReading(socket);
  socket[LINK].isSuspended = true;
}

module.exports = {
  LINK, Link, attach, configure, detach, startReading, stopReading, suspend, touch,
};
