// The channel between a parent and a forked child. It gives its owner, which is a `ChildProcess` or
// `process`, `send`, `disconnect`, `connected` and `channel`.
'use strict';

const EventEmitter = require('events');
const errors = require('binding/errors');
const { systemError } = require('binding/io');
const process = require('process');
const { formatNamed } = require('internal/child/framing');

const WRITE_PENDING = 1;
const BACKLOG_LIMIT = 128 * 1024;

const isInternal = (message) => typeof message?.cmd === 'string' && /^NODE_./s.test(message.cmd);

function checkMessage(message) {
  if (message === undefined) {
    throw errors.typeError('ERR_MISSING_ARGS', 'The "message" argument must be specified');
  } else if (!['string', 'object', 'number', 'boolean'].includes(typeof message)) {
    throw errors.invalidType('message', 'one of type string, object, number, or boolean', message);
  }
}

class Channel {
  #owner;
  #handle;
  #format;
  #onClose;
  /** Messages to write. The handle has the first. */
  #outbox = [];
  #backlog = 0;
  /** Messages that came before anything listened. */
  #inbox = [];
  #isClosed = false;

  /** Whether the program has called `ref` or `unref`. */
  isPinned = false;

  constructor(owner, handle, serialization, onClose) {
    this.#owner = owner;
    this.#handle = handle;
    this.#format = formatNamed(serialization);
    this.#onClose = onClose;
    const pin = (method) => () => {
      this.isPinned = true;
      handle[method]();
    };
    const controls = { fd: handle.fd, ref: pin('ref'), unref: pin('unref') };
    owner.channel = Object.assign(new EventEmitter(), controls);
    owner.connected = true;
    owner.send = (message, ...rest) => this.#send(message, rest);
    owner.disconnect = () => this.#disconnect();
    owner.on('newListener', (event) => {
      if (event === 'message' && this.#inbox.length > 0) process.nextTick(() => this.#deliver());
    });
    const decode = this.#format.decoder();
    handle.onread = (status, chunk) => {
      if (!chunk) return this.#close();
      // A tick each, so that a listener that throws loses no other message.
      for (const message of decode(chunk)) process.nextTick(() => this.#receive(message));
    };
    handle.onwrite = (status) => this.#flush(status);
    handle.readStart();
  }

  #receive(message) {
    if (isInternal(message)) return this.#owner.emit('internalMessage', message, undefined);
    this.#inbox.push(message);
    this.#deliver();
  }

  #deliver() {
    while (this.#inbox.length > 0 && this.#owner.listenerCount('message') > 0) {
      this.#owner.emit('message', this.#inbox.shift(), undefined);
    }
  }

  #send(message, rest) {
    const end = rest.findIndex((argument) => typeof argument === 'function');
    const callback = rest[end];
    const [handle, options] = end < 0 ? rest : rest.slice(0, end);
    if (options !== undefined) errors.requireObject('options', options);
    if (!this.#owner.connected) {
      this.#report(errors.error('ERR_IPC_CHANNEL_CLOSED', 'Channel closed'), callback);
      return false;
    }
    checkMessage(message);
    if (handle instanceof EventEmitter) throw errors.unsupported('sending sockets and servers');
    if (handle) {
      throw errors.typeError('ERR_INVALID_HANDLE_TYPE', 'This handle type cannot be sent');
    }
    const bytes = this.#format.encode(message);
    this.#backlog += bytes.length;
    if (this.#outbox.push({ bytes, callback }) === 1) this.#flush(this.#handle.write(bytes));
    return this.#backlog < BACKLOG_LIMIT;
  }

  /** Takes the status of the first message's write. */
  #flush(firstStatus) {
    for (let status = firstStatus; status !== WRITE_PENDING; ) {
      const { bytes, callback } = this.#outbox.shift();
      this.#backlog -= bytes.length;
      this.#report(status < 0 ? systemError(status, 'write') : null, callback);
      if (this.#outbox.length === 0) return this.#owner.connected || this.#close();
      status = this.#handle.write(this.#outbox[0].bytes);
    }
  }

  #report(error, callback) {
    if (callback) process.nextTick(callback, error);
    else if (error) process.nextTick(() => this.#owner.emit('error', error));
  }

  /** What has been sent is still written. */
  #disconnect() {
    if (!this.#owner.connected) {
      const error = errors.error('ERR_IPC_DISCONNECTED', 'IPC channel is already disconnected');
      this.#owner.emit('error', error);
      return;
    }
    this.#owner.connected = false;
    if (this.#outbox.length === 0) this.#close();
  }

  #close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#handle.close();
    this.#owner.connected = false;
    this.#owner.channel = null;
    for (const { callback } of this.#outbox.splice(0)) {
      const { EPIPE } = require('os').constants.errno;
      if (callback) this.#report(systemError(-EPIPE, 'write'), callback);
    }
    process.nextTick(() => this.#owner.emit('disconnect'));
    if (this.#onClose) process.nextTick(this.#onClose);
  }
}

module.exports = Channel;
