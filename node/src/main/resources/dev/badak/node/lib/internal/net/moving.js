// TCP sockets, servers and bound sockets in a transfer list, which move to another thread's loop.
'use strict';

const errors = require('binding/errors');
const { systemError } = require('binding/io');
const { duplicate, isConnection } = require('binding/net');
const { carryDescriptor } = require('binding/port');
const net = require('net');
const { handleOf, takeHandle, wrapHandle } = require('internal/net/bound');
const { UNIX, adoptConnection } = require('internal/net/handles');

function requireMovable(name, handle, isFresh = true) {
  if (isFresh && isConnection(handle) && handle.fd >= 0 && handle.family !== UNIX) return;
  const message = `Only a net.${name} of TCP that is open and has not been used can be transferred`;
  throw errors.error('ERR_WORKER_HANDLE_NOT_TRANSFERABLE', message);
}

/** A copy of the descriptor travels, so that the original can be closed in the usual way. */
function carry(handle) {
  const fd = duplicate(handle);
  if (fd < 0) throw systemError(fd, 'dup');
  return carryDescriptor(fd);
}

const Socket = {
  moverOf(socket) {
    if (!(socket instanceof net.Socket)) return undefined;
    const isUsed = socket.connecting || socket.bytesRead > 0 || socket.writableLength > 0;
    requireMovable('Socket', socket._handle, !isUsed && socket.readableLength === 0);
    return () => {
      const fd = carry(socket._handle);
      socket.destroy();
      return { fd, allowHalfOpen: socket.allowHalfOpen };
    };
  },
  take: ({ fd, allowHalfOpen }) =>
    new net.Socket({ handle: adoptConnection(fd, 'open'), allowHalfOpen }),
};

const Server = {
  moverOf(server) {
    if (!(server instanceof net.Server)) return undefined;
    requireMovable('Server', server._handle);
    return () => {
      const { allowHalfOpen, highWaterMark, keepAlive, noDelay, pauseOnConnect } = server;
      const keepAliveInitialDelay = server.keepAliveInitialDelay * 1000;
      const fd = carry(server._handle);
      server._handle.close();
      server._handle = null;
      return {
        fd, allowHalfOpen, highWaterMark, keepAlive, keepAliveInitialDelay, noDelay, pauseOnConnect,
      };
    };
  },
  take: (options) => new net.Server(options).listen(adoptConnection(options.fd, 'listen')),
};

const BoundSocket = {
  moverOf(bound) {
    if (!(bound instanceof net.BoundSocket)) return undefined;
    requireMovable('BoundSocket', handleOf(bound));
    return () => {
      const fd = carry(handleOf(bound));
      takeHandle(bound).close();
      return fd;
    };
  },
  take: (fd) => wrapHandle(adoptConnection(fd, 'open')),
};

module.exports = { BoundSocket, Server, Socket };
