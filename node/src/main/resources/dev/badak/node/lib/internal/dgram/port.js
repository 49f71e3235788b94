// The life of a datagram socket's handle: binding, receiving, sending and closing.
'use strict';

const errors = require('binding/errors');
const { systemError } = require('binding/io');
const { adopt, newDatagrams } = require('binding/net');
const process = require('process');
const role = require('internal/cluster/role');
const { addressError } = require('internal/net/errors');
const { anyAddress, bind } = require('internal/net/handles');

const WRITE_PENDING = 1;

/** The key under which a `dgram.Socket` keeps its port. */
const PORT = Symbol('port');

class Port {
  #socket;
  #options;
  /** What waits for the end of binding, each with a `run` and perhaps a `callback`. */
  #waiting = [];

  /** Null once closed. */
  handle = newDatagrams();
  isBinding = false;
  isBound = false;
  /** Datagrams for which the system has no room yet. */
  outbox = [];

  constructor(socket, family, options) {
    this.#socket = socket;
    this.#options = options;
    this.family = family;
  }

  /** The handle, which must not have been closed. */
  live() {
    if (this.handle) return this.handle;
    throw errors.error('ERR_SOCKET_DGRAM_NOT_RUNNING', 'Not running');
  }

  requireUnbound() {
    this.live();
    if (this.isBinding || this.isBound) {
      throw errors.error('ERR_SOCKET_ALREADY_BOUND', 'Socket is already bound');
    }
  }

  get loopback() {
    return this.family === 4 ? '127.0.0.1' : '::1';
  }

  lookUp(host, callback) {
    (this.#options.lookup ?? require('dns').lookup)(host, this.family, callback);
  }

  #placeAt(address, port) {
    const { reuseAddr, reusePort, ipv6Only } = this.#options;
    const { family } = this;
    return { family, address, port, reuseAddr, reusePort, ipv6Only, isDatagrams: true };
  }

  /** Binds without a look-up, and returns an error or null. It does not start to receive. */
  bindNow(address, port) {
    const status = this.open() || bind(this.handle, this.#placeAt(address, port));
    return status < 0 ? addressError(status, 'bind', address, port) : null;
  }

  /** A socket that has joined a group is open before it is bound. */
  open() {
    return this.handle.family === undefined ? this.handle.open(this.family) : 0;
  }

  bind(host, port, isExclusive) {
    this.isBinding = true;
    this.lookUp(host || anyAddress(this.family), (failure, address) => {
      if (!this.handle) return;
      if (failure) this.#endBinding(failure);
      else if (role.share && !isExclusive && !this.#options.reusePort) this.#share(address, port);
      else this.#endBinding(this.bindNow(address, port));
    });
  }

  bindDescriptor(fd, isExclusive) {
    if (role.share && !isExclusive) return this.#share(undefined, undefined, fd);
    const status = adopt(this.handle, fd);
    if (status < 0) throw systemError(status, 'open');
    this.#endBinding(null);
  }

  #share(address, port, fd) {
    this.isBinding = true;
    role.share(this.#socket, { ...this.#placeAt(address, port), fd }, (status, handle) => {
      if (!this.handle) handle?.close();
      else if (status < 0) this.#endBinding(addressError(status, 'bind', address, port));
      else this.takeOver(handle);
    });
  }

  takeOver(handle) {
    if (!this.handle.hasRef()) handle.unref();
    this.handle.close();
    this.handle = handle;
    this.#endBinding(null);
  }

  #endBinding(error) {
    const waiting = this.#waiting.splice(0);
    this.isBinding = false;
    if (error) {
      for (const { run, isClose } of waiting) if (isClose) run();
      this.#socket.emit('error', error);
      return;
    }
    this.startReceiving();
    this.#socket.emit('listening');
    for (const { run } of waiting) if (this.handle) run();
  }

  startReceiving() {
    const { recvBufferSize, sendBufferSize } = this.#options;
    this.isBound = true;
    this.handle.owner = this.#socket;
    this.handle.onmessage = (status, bytes, sender) => this.#received(status, bytes, sender);
    this.handle.onwrite = () => this.#flush();
    this.handle.readStart();
    if (recvBufferSize) this.#socket.setRecvBufferSize(recvBufferSize);
    if (sendBufferSize) this.#socket.setSendBufferSize(sendBufferSize);
  }

  #received(status, bytes, sender) {
    if (status < 0) {
      this.#socket.emit('error', systemError(status, 'recvmsg'));
    } else if (!this.#options.receiveBlockList?.check(sender.address, `ipv${this.family}`)) {
      this.#socket.emit('message', bytes, sender);
    }
  }

  isBlocked(address) {
    return this.#options.sendBlockList?.check(address, `ipv${this.family}`);
  }

  /** Binds to any port if need be. If that fails, the action is dropped. */
  whenBound(run) {
    if (!this.isBound && !this.isBinding) this.#socket.bind({ port: 0, exclusive: true });
    if (this.isBound) run();
    else this.#waiting.push({ run });
  }

  /** Without an address it goes to the peer. */
  send(datagram) {
    if (this.outbox.push(datagram) === 1) this.#flush();
  }

  #flush() {
    while (this.outbox.length > 0) {
      const { bytes, address, port } = this.outbox[0];
      const status = this.handle.send(bytes, address, port);
      if (status === WRITE_PENDING) return;
      Port.#report(this.outbox.shift(), status);
    }
  }

  static #report({ bytes, host, port, callback }, status) {
    if (!callback) return;
    if (status < 0) process.nextTick(callback, addressError(status, 'send', host, port));
    else process.nextTick(callback, null, bytes.byteLength);
  }

  /** What was sent before binding ended goes first. */
  close() {
    if (this.#waiting.length > 0) {
      this.#waiting.push({ run: () => this.handle && this.close(), isClose: true });
      return;
    }
    this.live().close();
    this.handle = null;
    for (const datagram of this.outbox.splice(0)) {
      Port.#report(datagram, require('internal/net/errors').statusNamed('ECANCELED'));
    }
    process.nextTick(() => this.#socket.emit('close'));
  }
}

module.exports = { PORT, Port };
