// Hands a server's connection to another protocol, for 'upgrade' and 'connect'.
//
// The new protocol starts where the request ends. If that has come with the head, as it nearly
// always does, the listener gets the socket itself. If a body is still on its way, it gets a stream
// that stands for the socket and has nothing to read until then.
'use strict';

const { Buffer } = require('buffer');
const { connectionReset } = require('internal/http/errors');
const Duplex = require('internal/stream/duplex');

function createStandIn(socket, request) {
  const standIn = new Duplex({
    allowHalfOpen: socket.allowHalfOpen,
    read: () => (request.complete ? socket : request).resume(),
    write: (chunk, encoding, callback) => socket.write(chunk, encoding, callback),
    final: callback => socket.end(callback),
    destroy(failure, callback) {
      socket.destroy();
      callback(failure);
    },
  });
  socket.on('error', failure => standIn.destroy(failure));
  socket.on('close', () => {
    // What it has been given can still be read.
    if (socket.readableEnded && request.complete) standIn.end();
    else standIn.destroy();
  });
  return standIn;
}

class Upgrade {
  constructor(connection, request) {
    this.connection = connection;
    this.request = request;
    this.standIn = null;
  }

  announce(stream, head) {
    const { connection: { server }, request } = this;
    const name = request.method === 'CONNECT' ? 'connect' : 'upgrade';
    if (!server.emit(name, request, stream, head)) stream.destroy();
  }

  /** The input has run out before the end of the request. */
  announceEarly() {
    if (this.standIn || this.connection.hasFailed) return;
    this.standIn = createStandIn(this.connection.socket, this.request);
    this.announce(this.standIn, Buffer.alloc(0));
  }

  complete() {
    const { connection, standIn } = this;
    const { socket } = connection;
    const head = connection.handOver();
    connection.upgrade = null;
    if (!standIn) return this.announce(socket, head);
    standIn.push(head);
    socket.on('data', chunk => standIn.push(chunk) || socket.pause());
    socket.on('end', () => standIn.push(null));
  }

  abandon() {
    this.request.destroy(connectionReset('aborted'));
  }
}

module.exports = { Upgrade };
