// `dgram.Socket`: the arguments of its methods, and connecting.
'use strict';

const EventEmitter = require('events');
const errors = require('binding/errors');
const { isDatagrams } = require('binding/net');
const { Buffer } = require('buffer');
const { channel } = require('diagnostics_channel');
const { isIP } = require('net');
const process = require('process');
const { PORT, Port } = require('internal/dgram/port');
const { requireBlockList, requirePort } = require('internal/net/arguments');
const { addressError, blocked, namedError } = require('internal/net/errors');
const { anyAddress } = require('internal/net/handles');
const { inherit, viewAsBuffer } = require('internal/stream/base');

const BYTES = 'of type string or an instance of Buffer, TypedArray, or DataView';

/** Undefined, 'connecting' or 'connected'. */
const PEER = Symbol('peer');

const created = channel('udp.socket');

const alreadyConnected = () => errors.error('ERR_SOCKET_DGRAM_IS_CONNECTED', 'Already connected');

function checkOptions(options) {
  if (options.type !== 'udp4' && options.type !== 'udp6') {
    const message = 'Bad socket type specified. Valid types are: udp4, udp6';
    throw errors.typeError('ERR_SOCKET_BAD_TYPE', message);
  }
  if (options.lookup !== undefined) errors.requireFunction('lookup', options.lookup);
  for (const name of ['recvBufferSize', 'sendBufferSize']) {
    if (options[name]) errors.requireInteger(`options.${name}`, options[name], 0, 2 ** 32 - 1);
  }
  for (const name of ['receiveBlockList', 'sendBlockList']) {
    if (options[name]) requireBlockList(name, options[name]);
  }
}

function Socket(type, listener) {
  EventEmitter.call(this);
  const options = typeof type === 'object' && type !== null ? { ...type } : { type };
  checkOptions(options);
  this.type = options.type;
  this[PORT] = new Port(this, options.type === 'udp4' ? 4 : 6, options);
  if (typeof listener === 'function') this.on('message', listener);
  if (options.signal !== undefined) {
    const { onAbort, requireSignal } = require('internal/abort');
    const close = () => this[PORT].handle && this.close();
    if (requireSignal('options.signal', options.signal).aborted) close();
    else this.once('close', onAbort(options.signal, close));
  }
  created.publish({ socket: this });
}
inherit(Socket, EventEmitter);

function toBytes(name, value, whole = value) {
  if (typeof value === 'string') return Buffer.from(value);
  if (ArrayBuffer.isView(value)) return viewAsBuffer(value);
  throw errors.invalidType(name, BYTES, whole);
}

function join(message) {
  if (!Array.isArray(message)) return toBytes('buffer', message);
  const parts = Array.from(message, (part) => toBytes('buffer list arguments', part, message));
  return Buffer.concat(parts);
}

function slice(message, offset, length) {
  const bytes = toBytes('buffer', message);
  const [start, end] = [offset >>> 0, (offset >>> 0) + (length >>> 0)];
  if (end <= bytes.length) return bytes.subarray(start, end);
  const problem = `"${start > bytes.length ? 'offset' : 'length'}" is outside of buffer bounds`;
  throw errors.rangeError('ERR_BUFFER_OUT_OF_BOUNDS', problem);
}

/** The bytes, and the arguments that follow them. */
function readMessage(isConnected, [message, ...rest]) {
  const [first, second, third, fourth] = rest;
  const hasRange = isConnected
    ? typeof second === 'number'
    : fourth || (third && typeof third !== 'function');
  return hasRange ? [slice(message, first, second), ...rest.slice(2)] : [join(message), ...rest];
}

function sendTo(socket, datagram) {
  const port = socket[PORT];
  port.lookUp(datagram.host || port.loopback, (failure, address) => {
    const error = failure || (port.isBlocked(address) ? blocked(address) : null);
    if (error && datagram.callback) process.nextTick(datagram.callback, error);
    else if (failure) process.nextTick(() => socket.emit('error', failure));
    else if (!error && port.handle) port.send({ ...datagram, address });
  });
}

/** Returns an error or null. */
function connectNow(socket, address, peerPort) {
  const port = socket[PORT];
  if (port.isBlocked(address)) return blocked(address);
  const status = port.handle.connect(address, peerPort);
  if (status < 0) return addressError(status, 'connect', address, peerPort);
  socket[PEER] = 'connected';
  process.nextTick(() => socket.emit('connect'));
  return null;
}

function requireLiteral(name, address) {
  if (isIP(errors.requireString(name, address))) return address;
  throw errors.invalidValue(name, address, 'must be a numeric IP address');
}

function requireConnected(socket) {
  if (socket[PEER] === 'connected') return socket[PORT].live();
  throw errors.error('ERR_SOCKET_DGRAM_NOT_CONNECTED', 'Not connected');
}

/** Calls back when binding has succeeded, and forgets the callback if it fails. */
function onceListening(socket, callback) {
  const forget = () => socket.off('listening', done).off(EventEmitter.errorMonitor, forget);
  const done = () => {
    forget();
    callback.call(socket);
  };
  socket.on('listening', done).on(EventEmitter.errorMonitor, forget);
}

Object.assign(Socket.prototype, require('internal/dgram/settings'), {
  bind(...args) {
    const port = this[PORT];
    port.requireUnbound();
    if (typeof args.at(-1) === 'function') onceListening(this, args.pop());
    const [first, address] = args;
    const options = typeof first === 'object' && first !== null ? first : { port: first, address };
    if (isDatagrams(first)) port.takeOver(first);
    else if (options.fd > 0) port.bindDescriptor(options.fd, options.exclusive);
    else port.bind(options.address, requirePort('Port', options.port || 0), options.exclusive);
    return this;
  },

  bindSync(options = {}) {
    const port = this[PORT];
    const { address = anyAddress(port.family) } = errors.requireObject('options', options);
    const number = requirePort('options.port', options.port ?? 0);
    port.requireUnbound();
    const error = port.bindNow(requireLiteral('options.address', address), number);
    if (error) throw error;
    port.startReceiving();
    process.nextTick(() => port.handle && this.emit('listening'));
    return this.address();
  },

  connect(peerPort, ...rest) {
    const number = requirePort('Port', peerPort, 1);
    const [host = '', callback] = typeof rest[0] === 'function' ? ['', rest[0]] : rest;
    errors.requireString('address', host);
    if (this[PEER]) throw alreadyConnected();
    const port = this[PORT];
    port.live();
    this[PEER] = 'connecting';
    if (callback) this.once('connect', callback);
    const finish = (failure, address) => {
      const error = port.handle && (failure || connectNow(this, address, number));
      if (!error) return;
      this[PEER] = undefined;
      if (callback) this.off('connect', callback);
      process.nextTick(() => (callback ? callback(error) : this.emit('error', error)));
    };
    port.whenBound(() => port.lookUp(host || port.loopback, finish));
  },

  connectSync(peerPort, address = this[PORT].loopback) {
    const number = requirePort('Port', peerPort, 1);
    requireLiteral('address', address);
    if (this[PEER]) throw alreadyConnected();
    if (!this[PORT].isBound) this.bindSync();
    this[PORT].live();
    const error = connectNow(this, address, number);
    if (error) throw error;
  },

  disconnect() {
    const status = requireConnected(this).disconnect();
    if (status < 0) throw addressError(status, 'connect');
    this[PEER] = undefined;
  },

  send(...args) {
    const isConnected = this[PEER] === 'connected';
    const [bytes, ...rest] = readMessage(isConnected, args);
    const end = rest.findIndex((argument) => typeof argument === 'function');
    const [number, host] = isConnected ? [] : rest.slice(0, end < 0 ? 2 : end);
    // As in Node, a port alone goes unnoticed.
    const namesReceiver = typeof args[2] === 'number' ? end !== 0 && (args[3] || args[4]) : args[3];
    if (isConnected && namesReceiver) throw alreadyConnected();
    const datagram = { bytes, host, callback: rest[end] };
    if (!isConnected) datagram.port = requirePort('Port', number, 1);
    if (host !== undefined && host !== null) errors.requireString('address', host);
    const port = this[PORT];
    port.live();
    port.whenBound(() => (isConnected ? port.send(datagram) : sendTo(this, datagram)));
  },

  sendto(message, offset, length, port, address, callback) {
    for (const [name, value] of Object.entries({ offset, length, port })) {
      errors.requireNumber(name, value);
    }
    this.send(message, offset, length, port, errors.requireString('address', address), callback);
  },

  close(callback) {
    if (typeof callback === 'function') this.on('close', callback);
    this[PORT].close();
    return this;
  },

  address() {
    const address = this[PORT].live().address();
    if (!address) throw namedError('EBADF', 'getsockname');
    return address;
  },

  remoteAddress() {
    this[PORT].live();
    return requireConnected(this).peer();
  },

  ref() {
    this[PORT].handle?.ref();
    return this;
  },

  unref() {
    this[PORT].handle?.unref();
    return this;
  },

  async [Symbol.asyncDispose]() {
    if (this[PORT].handle) await new Promise((resolve) => this.close(resolve));
  },
});

module.exports = Socket;
