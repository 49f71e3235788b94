// Sockets and servers as they travel between processes, in Node's protocol: a message inside an
// envelope that says what to make of the descriptor that comes with it.
'use strict';

const errors = require('binding/errors');
const { adopt, isConnection, isDatagrams, newConnection, newDatagrams } = require('binding/net');
const net = require('net');
const lending = require('internal/child/lending');
const { PORT } = require('internal/dgram/port');
const { detach, suspend } = require('internal/net/link');

function typeOf(sent) {
  if (sent instanceof net.Socket) return 'net.Socket';
  if (sent instanceof net.Server) return 'net.Server';
  if (isConnection(sent)) return 'net.Native';
  if (sent[PORT]) return 'dgram.Socket';
  if (isDatagrams(sent)) return 'dgram.Native';
  throw errors.typeError('ERR_INVALID_HANDLE_TYPE', 'This handle type cannot be sent');
}

/**
 * Gives the `envelope`, the `handle` whose descriptor is to go with it, and whether that handle
 * `isGivenAway`. A socket stops reading at once, so the receiver misses nothing.
 */
function pack(owner, msg, sent, { keepOpen } = {}) {
  const type = typeOf(sent);
  const own = type.endsWith('Native') ? sent : (sent[PORT]?.handle ?? sent._handle);
  if (sent.encrypted) throw errors.unsupported('sending a TLS socket to another process');
  if (own?.family !== undefined && own.fd < 0) {
    throw errors.unsupported("sending a socket to another process without Linux's epoll");
  }
  const envelope = { cmd: 'NODE_HANDLE', type, msg };
  if (type === 'dgram.Socket') envelope.dgramType = sent.type;
  if (type !== 'net.Socket' || !own) return { envelope, handle: own };
  if (sent._server) envelope.key = lending.lend(sent._server, owner);
  if (keepOpen) return { envelope, handle: own };
  suspend(sent);
  if (sent._server) sent._server._connections--;
  sent._server = null;
  return { envelope, handle: detach(sent), isGivenAway: true };
}

/** What the receiver's listeners get; undefined if the descriptor is not what the envelope says. */
function unpack(owner, { type, key, dgramType }, fd) {
  const handle = `${type}`.startsWith('dgram') ? newDatagrams() : newConnection();
  if (adopt(handle, fd) < 0) {
    require('fs').closeSync(fd);
    return undefined;
  }
  if (type === 'net.Server') return new net.Server().listen(handle);
  if (type === 'dgram.Socket') return require('dgram').createSocket(dgramType).bind(handle);
  if (type !== 'net.Socket') return handle;
  const socket = new net.Socket({ handle });
  if (key) lending.borrow(socket, key, owner);
  return socket;
}

module.exports = { pack, unpack };
