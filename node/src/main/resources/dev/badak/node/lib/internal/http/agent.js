// http.Agent. Packages make agents as they load, so one can be made; it holds only its settings.
'use strict';

const EventEmitter = require('events');
const { declareMissing } = require('internal/missing');

// Not a class, because packages call it on their own instances.
function Agent(options) {
  if (!(this instanceof Agent)) return new Agent(options);
  EventEmitter.call(this);
  this.options = { __proto__: null, ...options };
  this.defaultPort = this.options.defaultPort || 80;
  this.protocol = this.options.protocol || 'http:';
  this.requests = Object.create(null);
  this.sockets = Object.create(null);
  this.freeSockets = Object.create(null);
  this.keepAliveMsecs = this.options.keepAliveMsecs || 1000;
  this.keepAlive = this.options.keepAlive || false;
  this.maxSockets = this.options.maxSockets || Agent.defaultMaxSockets;
  this.maxFreeSockets = this.options.maxFreeSockets || 256;
  this.scheduling = this.options.scheduling || 'lifo';
  this.maxTotalSockets = this.options.maxTotalSockets ?? Infinity;
  this.totalSocketCount = 0;
}

Object.setPrototypeOf(Agent, EventEmitter);
Object.setPrototypeOf(Agent.prototype, EventEmitter.prototype);
Agent.defaultMaxSockets = Infinity;

/** An agent that cannot connect has no socket to close. */
Agent.prototype.destroy = function destroy() {};

declareMissing(
  Agent.prototype,
  'http.Agent',
  'addRequest createConnection createSocket getName keepSocketAlive removeSocket reuseSocket',
);

module.exports = Agent;
