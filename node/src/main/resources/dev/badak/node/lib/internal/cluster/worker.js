// `cluster.Worker`. The primary and the workers each add their own `disconnect` and `destroy`.
'use strict';

const EventEmitter = require('events');
const { inherit } = require('internal/stream/base');

function Worker(options) {
  if (!(this instanceof Worker)) return new Worker(options);
  EventEmitter.call(this);
  const { state, id, process } = { ...options };
  this.exitedAfterDisconnect = undefined;
  this.state = state || 'none';
  this.id = id | 0;
  if (!process) return;
  this.process = process;
  process.on('error', (error) => this.emit('error', error));
  process.on('message', (message, handle) => this.emit('message', message, handle));
}
inherit(Worker, EventEmitter);

Object.assign(Worker.prototype, {
  kill(...args) {
    this.destroy(...args);
  },

  send(...args) {
    return this.process.send(...args);
  },

  isDead() {
    return (this.process.exitCode ?? this.process.signalCode ?? null) !== null;
  },

  isConnected() {
    return this.process.connected;
  },
});

module.exports = Worker;
