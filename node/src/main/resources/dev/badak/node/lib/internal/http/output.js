// Gets the bytes of an outgoing message to its socket, or keeps them until it has one.
'use strict';

const wire = require('binding/http');
const { Buffer } = require('buffer');
const { ignore } = require('internal/http/errors');
const { CORKS, ERRORED, NEEDS_DRAIN, OWNER } = require('internal/http/keys');

/** Up to this size, copying data in beside its head is cheaper than a write of its own. */
const LONGEST_PACKED = 32 * 1024;

function byteLengthOf(data) {
  return typeof data === 'string' ? Buffer.byteLength(data) : data.byteLength;
}

function outletOf(message) {
  const { socket } = message;
  return socket && socket._httpMessage === message && socket.writable ? socket : null;
}

function refusalOf(message) {
  return message[ERRORED] ?? require('internal/stream/errors').alreadyDestroyed('write');
}

function countQueued(message, bytes) {
  message.outputSize += bytes;
  message[OWNER]?.onQueued(bytes);
}

/** Each of these three returns whether the program may go on writing. */
function writePiece(message, data, encoding, callback) {
  if (message.socket?.destroyed) {
    if (callback) process.nextTick(callback, refusalOf(message));
    return false;
  }
  const socket = outletOf(message);
  if (socket) {
    if (message.outputData.length > 0) writeQueued(message, socket);
    return socket.write(data, encoding, callback);
  }
  message.outputData.push({ data, encoding, callback });
  countQueued(message, data.length);
  return message.outputSize < message.writableHighWaterMark;
}

function writeQueued(message, socket) {
  let hasRoom = true;
  socket.cork?.();
  for (const { data, encoding, callback } of message.outputData.splice(0)) {
    hasRoom = socket.write(data, encoding, callback);
  }
  socket.uncork?.();
  countQueued(message, -message.outputSize);
  return hasRoom;
}

/**
 * Sends the head if it has not gone yet, then `data`, a UTF-8 string or bytes, as a chunk if the
 * body is in chunks, and then the text `ending`.
 */
function send(message, data, ending, callback) {
  let before = '';
  let after = ending;
  if (!message._headerSent && message._header) {
    before = message._header;
    message._headerSent = true;
  }
  if (message.chunkedEncoding && data.length > 0) {
    before += `${byteLengthOf(data).toString(16)}\r\n`;
    after = `\r\n${ending}`;
  }
  if (before === '' && after === '') return writePiece(message, data, undefined, callback);
  const socket = outletOf(message);
  // Anything but a real socket gets the head as a string of its own, as stand-ins look for that.
  if (socket?._handle && data.length <= LONGEST_PACKED && message.outputData.length === 0) {
    return socket.write(wire.pack(before, data, after), undefined, callback);
  }
  return sendApart(message, socket, [before, data, after], callback);
}

function sendApart(message, socket, pieces, callback) {
  const last = pieces.findLastIndex(piece => piece.length > 0);
  let hasRoom;
  socket?.cork?.();
  for (let i = 0; i <= last; i++) {
    if (pieces[i].length === 0) continue;
    const encoding = i === 1 ? undefined : 'latin1';
    hasRoom = writePiece(message, pieces[i], encoding, i === last ? callback : undefined);
  }
  socket?.uncork?.();
  return hasRoom;
}

function uncorkSocket(socket) {
  socket.uncork();
}

/** Has the writes of this tick leave in one packet. */
function gatherWrites(message) {
  const socket = outletOf(message);
  if (!socket?.cork || socket.writableCorked > 0) return;
  socket.cork();
  process.nextTick(uncorkSocket, socket);
}

function removeCorks(message) {
  const { socket } = message;
  if (message[CORKS] > 0) message[CORKS] = 0;
  for (let corks = socket?.writableCorked; corks > 0; corks--) socket.uncork();
}

/** For a message that has just been given its socket. */
function flush(message) {
  const { socket } = message;
  if (!socket?.writable) return;
  const hasRoom = message.outputData.length === 0 || writeQueued(message, socket);
  if (message.finished) message._finish();
  else if (hasRoom) emitDrain(message);
}

function assign(message, socket) {
  socket._httpMessage = message;
  message.socket = socket;
  for (let corks = message[CORKS]; corks > 0; corks--) socket.cork();
}

function emitDrain(message) {
  if (!message[NEEDS_DRAIN] || message.finished) return;
  message[NEEDS_DRAIN] = false;
  message.emit('drain');
}

/** The last event of a message, however it ended. */
function close(message) {
  if (message._closed) return;
  message.destroyed = true;
  message._closed = true;
  if (message.outputData.length > 0) {
    for (const { callback } of message.outputData.splice(0)) {
      process.nextTick(callback ?? ignore, refusalOf(message));
    }
  }
  message.emit('close');
}

module.exports = {
  LONGEST_PACKED, assign, byteLengthOf, close, emitDrain, flush, gatherWrites, refusalOf,
  removeCorks, send, writePiece,
};
