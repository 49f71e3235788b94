// `net.Server`.
'use strict';

const EventEmitter = require('events');
const errors = require('binding/errors');
const process = require('process');
const { requireBlockList } = require('internal/net/arguments');
const { getDefaultHighWaterMark, inherit } = require('internal/stream/base');

function Server(given, listener) {
  if (!(this instanceof Server)) return new Server(given, listener);
  EventEmitter.call(this);
  const onConnection = typeof given === 'function' ? given : listener;
  const options = (typeof given === 'function' ? null : given) ?? {};
  if (typeof options !== 'object') throw errors.invalidType('options', 'of type object', options);
  if (typeof onConnection === 'function') this.on('connection', onConnection);
  const { keepAliveInitialDelay = 0, highWaterMark = -1, blockList } = options;
  errors.requireNumber('options.keepAliveInitialDelay', keepAliveInitialDelay);
  errors.requireNumber('options.highWaterMark', highWaterMark);
  this._connections = 0;
  this._handle = null;
  /** The processes that have been sent its connections: see internal/child/lending. */
  this._workers = [];
  this._unref = false;
  /** Changes whenever a `listen` that is under way should come to nothing. */
  this._listeningId = 1;
  this.allowHalfOpen = options.allowHalfOpen || false;
  this.pauseOnConnect = Boolean(options.pauseOnConnect);
  this.noDelay = Boolean(options.noDelay);
  this.keepAlive = Boolean(options.keepAlive);
  this.keepAliveInitialDelay = Math.max(0, ~~(keepAliveInitialDelay / 1000));
  this.highWaterMark = highWaterMark < 0 ? getDefaultHighWaterMark(false) : highWaterMark;
  if (blockList) this.blockList = requireBlockList('blockList', blockList);
}
inherit(Server, EventEmitter);

function setReferenced(server, isReferenced) {
  server._unref = !isReferenced;
  server._handle?.[isReferenced ? 'ref' : 'unref']();
  return server;
}

Object.assign(Server.prototype, {
  listen(...args) {
    require('internal/net/listen')(this, args);
    return this;
  },

  address() {
    return this._handle?.address() ?? this._pipeName ?? null;
  },

  getConnections(callback) {
    const counts = this._workers.map((borrower) => borrower.count());
    const report = (elsewhere) => {
      const total = elsewhere.reduce((sum, count) => sum + count, this._connections);
      process.nextTick(callback, null, total);
    };
    if (counts.length === 0) report([]);
    else Promise.all(counts).then(report);
    return this;
  },

  close(callback) {
    const wasRunning = Boolean(this._handle);
    if (typeof callback === 'function') {
      const refusal = () => errors.error('ERR_SERVER_NOT_RUNNING', 'Server is not running.');
      this.once('close', wasRunning ? callback : () => callback(refusal()));
    }
    this._listeningId++;
    this._handle?.close();
    this._handle = null;
    if (this._workers.length > 0) {
      // They count as one connection until all theirs have closed.
      this._connections++;
      Promise.all(this._workers.map((borrower) => borrower.drained())).then(() => {
        this._connections--;
        this._emitCloseIfDrained();
      });
    }
    this._emitCloseIfDrained();
    return this;
  },

  _emitCloseIfDrained() {
    if (!this._handle && this._connections === 0) process.nextTick(() => this.emit('close'));
  },

  ref() {
    return setReferenced(this, true);
  },

  unref() {
    return setReferenced(this, false);
  },

  async [Symbol.asyncDispose]() {
    if (!this._handle) return;
    await new Promise((resolve, reject) => {
      this.close((error) => (error ? reject(error) : resolve()));
    });
  },

  [EventEmitter.captureRejectionSymbol](error, event, socket) {
    if (event === 'connection') socket.destroy(error);
    else this.emit('error', error);
  },
});

Object.defineProperty(Server.prototype, 'listening', {
  get() {
    return Boolean(this._handle);
  },
  enumerable: true,
  configurable: true,
});

module.exports = Server;
