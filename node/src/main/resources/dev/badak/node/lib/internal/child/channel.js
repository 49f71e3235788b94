// The channel between a parent and a forked child. It gives its owner, which is a `ChildProcess` or
// `process`, `send`, `disconnect`, `connected` and `channel`.
'use strict';

const EventEmitter = require('events');
const errors = require('binding/errors');
const { enclose, expectDescriptors, systemError } = require('binding/io');
const process = require('process');
const { formatNamed } = require('internal/child/framing');

const WRITE_PENDING = 1;
const BACKLOG_LIMIT = 128 * 1024;
const MOST_LOSSES = 4;

const ignore = () => {};
const parcels = () => require('internal/child/parcels');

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
  /** Descriptors that have come, whose messages have yet to be read. */
  #arrivals = [];
  /** The sent socket that the other end has yet to acknowledge, and the messages behind it. */
  #inTransit = null;
  #held = [];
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
    handle.ondescriptor = (fd) => this.#arrivals.push(fd);
    expectDescriptors(handle);
    handle.readStart();
  }

  #receive(message, enclosed) {
    if (!isInternal(message)) {
      this.#inbox.push([message, enclosed]);
      this.#deliver();
    } else if (message.cmd === 'NODE_HANDLE') {
      this.#unpack(message);
    } else if (message.cmd === 'NODE_HANDLE_ACK' || message.cmd === 'NODE_HANDLE_NACK') {
      this.#endTransit(message.cmd === 'NODE_HANDLE_ACK');
    } else {
      this.#owner.emit('internalMessage', message, enclosed);
    }
  }

  /** The system drops a descriptor if this process has too many. */
  #unpack(envelope) {
    const fd = this.#arrivals.shift();
    const cmd = fd === undefined ? 'NODE_HANDLE_NACK' : 'NODE_HANDLE_ACK';
    if (!this.#isClosed) this.#write({ bytes: this.#format.encode({ cmd }), callback: ignore });
    if (fd === undefined) return;
    this.#receive(envelope.msg, parcels().unpack(this.#owner, envelope, fd));
  }

  #endTransit(hasArrived) {
    const letter = this.#inTransit;
    if (!letter) return;
    if (!hasArrived && ++letter.losses < MOST_LOSSES) {
      return this.#write({ ...letter, callback: ignore });
    } else if (!hasArrived) {
      const problem = 'Handle did not reach the receiving process correctly';
      process.emitWarning(problem, 'SentHandleNotReceivedWarning');
    }
    if (letter.isGivenAway) letter.handle.close();
    this.#inTransit = null;
    while (this.#held.length > 0 && !this.#inTransit) this.#post(this.#held.shift());
    this.#closeIfFinished();
  }

  #deliver() {
    while (this.#inbox.length > 0 && this.#owner.listenerCount('message') > 0) {
      this.#owner.emit('message', ...this.#inbox.shift());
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
    const parcel = handle ? parcels().pack(this.#owner, message, handle, options) : {};
    const hasDescriptor = parcel.handle?.fd >= 0;
    const bytes = this.#format.encode(hasDescriptor ? parcel.envelope : message);
    const letter = hasDescriptor ? { ...parcel, bytes, callback, losses: 0 } : { bytes, callback };
    if (this.#inTransit) return this.#held.push(letter) === 1;
    this.#post(letter);
    return this.#backlog < BACKLOG_LIMIT;
  }

  #post(letter) {
    if (letter.handle?.fd >= 0) this.#inTransit = letter;
    // A server that was closed while it waited leaves only its message.
    else if (letter.handle) letter.bytes = this.#format.encode(letter.envelope.msg);
    this.#write(letter);
  }

  #write(letter) {
    this.#backlog += letter.bytes.length;
    if (this.#outbox.push(letter) === 1) this.#flush(this.#writeFirst());
  }

  #writeFirst() {
    const [{ bytes, handle }] = this.#outbox;
    // If this fails, the other end says that nothing came.
    if (handle?.fd >= 0) enclose(this.#handle, handle.fd);
    return this.#handle.write(bytes);
  }

  /** Takes the status of the first message's write. */
  #flush(firstStatus) {
    for (let status = firstStatus; status !== WRITE_PENDING; ) {
      const { bytes, callback } = this.#outbox.shift();
      this.#backlog -= bytes.length;
      this.#report(status < 0 ? systemError(status, 'write') : null, callback);
      if (this.#outbox.length === 0) return this.#closeIfFinished();
      status = this.#writeFirst();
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
    this.#closeIfFinished();
  }

  #closeIfFinished() {
    if (this.#owner.connected) return;
    if (this.#outbox.length === 0 && !this.#inTransit && this.#held.length === 0) this.#close();
    else this.#handle.ref();
  }

  #close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#handle.close();
    this.#owner.connected = false;
    this.#owner.channel = null;
    for (const letter of [this.#inTransit, ...this.#held]) {
      if (letter?.isGivenAway) letter.handle.close();
    }
    for (const { callback } of [...this.#outbox.splice(0), ...this.#held.splice(0)]) {
      const { EPIPE } = require('os').constants.errno;
      if (callback) this.#report(systemError(-EPIPE, 'write'), callback);
    }
    process.nextTick(() => this.#owner.emit('disconnect'));
    if (this.#onClose) process.nextTick(this.#onClose);
  }
}

module.exports = Channel;
