// The stream that carries a TLS socket's records: a `net.Socket`, or any other duplex stream.
'use strict';

const { Buffer } = require('buffer');
const { startReading } = require('internal/net/link');
const { Socket } = require('net');

/**
 * Gives everything that a socket reads to `receive`, and null at the end. It is taken before it
 * enters the socket's own buffer, so listeners and encodings from the time before TLS never see
 * it, and the socket does not close by itself.
 */
function tapSocket(socket, receive) {
  let isWanted = true;
  // The program may have read ahead, or may still put back what it read.
  function takeBuffered() {
    while (socket.readableLength > 0) {
      const chunk = socket.read();
      receive(typeof chunk === 'string' ? Buffer.from(chunk, socket.readableEncoding) : chunk);
    }
  }
  socket.push = (chunk) => {
    takeBuffered();
    receive(chunk);
    return isWanted;
  };
  socket.on('end', () => receive(null));
  takeBuffered();
  return {
    pause() {
      isWanted = false;
    },

    resume() {
      isWanted = true;
      takeBuffered();
      startReading(socket);
    },
  };
}

function tapStream(stream, receive) {
  stream.pause();
  stream.on('end', () => receive(null)).on('data', (chunk) => {
    if (ArrayBuffer.isView(chunk)) return receive(chunk);
    const { error } = require('binding/errors');
    stream.destroy(error('ERR_STREAM_WRAP', 'Stream has StringDecoder set or is in objectMode'));
  });
  return stream;
}

/** Returns an object with `pause` and `resume`. Reading starts with the first `resume`. */
function tap(transport, receive) {
  const isSocket = transport instanceof Socket && transport._read === Socket.prototype._read;
  return (isSocket ? tapSocket : tapStream)(transport, receive);
}

module.exports = { tap };
