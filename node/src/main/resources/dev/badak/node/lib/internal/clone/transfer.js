// How the objects in a transfer list, other than ArrayBuffers, leave one thread and reach another.
// Each leaves as its class's name and a value that can be cloned, in which handles may stand.
'use strict';

const ports = require('binding/port');
const { unavailableInContext } = require('internal/clone/platform');

const refusal = (message) => new DOMException(message, 'DataCloneError');

const stream = (name) => ({
  moverOf(object) {
    if (!(object instanceof require('stream/web')[name])) return undefined;
    if (object.locked || object.readable?.locked || object.writable?.locked) {
      throw refusal('Cannot transfer a locked stream');
    }
    return () => require('internal/messaging/streams')[name].give(object);
  },
  take: (value) => require('internal/messaging/streams')[name].take(value),
});

const socket = (name) => ({
  moverOf: (object) => require('internal/net/moving')[name].moverOf(object),
  take: (value) => require('internal/net/moving')[name].take(value),
});

/** `moverOf` gives the function that takes the object away; undefined if it is not of the class. */
const CLASSES = {
  __proto__: null,
  MessagePort: {
    moverOf(port) {
      const handle = require('internal/messaging/event').ports.find(port);
      if (handle && !ports.isOpen(handle)) {
        throw refusal('MessagePort in transfer list is already detached');
      }
      return handle && (() => handle);
    },
    take: (handle) => require('internal/messaging/port').createPort(handle),
  },
  FileHandle: {
    moverOf: (file) => require('internal/fs/file-handle').moverOf(file),
    take: (fd) => require('internal/fs/file-handle').adopt(fd),
  },
  AbortSignal: {
    moverOf(signal) {
      const { give, transferable } = require('internal/messaging/signal');
      return transferable.has(signal) ? () => give(signal) : undefined;
    },
    take: (value) => require('internal/messaging/signal').take(value),
  },
  BoundSocket: socket('BoundSocket'),
  Server: socket('Server'),
  Socket: socket('Socket'),
  ReadableStream: stream('ReadableStream'),
  WritableStream: stream('WritableStream'),
  TransformStream: stream('TransformStream'),
};

/** Throws unless the object can be transferred now. */
function moverOf(object) {
  const name = object?.[Symbol.toStringTag] ?? object?.constructor?.name;
  const move = typeof name === 'string' && CLASSES[name]?.moverOf(object);
  if (!move) throw refusal('Found invalid value in transferList.');
  return () => [name, move()];
}

/** Checks all of them again first, since a getter in the message may have changed one. */
const depart = (objects) => objects.map(moverOf).map((move) => move());

/** `context` is null, except for a port that was moved to one. */
function arrive(manifest, context) {
  return manifest.map(([name, value]) => {
    if (context === null) return CLASSES[name].take(value);
    if (name !== 'MessagePort') throw unavailableInContext();
    return require('internal/messaging/context-port').createPortIn(context, value);
  });
}

module.exports = { arrive, depart, moverOf };
