// `net.Server`, which packages subclass and construct, but which cannot listen.
'use strict';

const EventEmitter = require('events');
const { unsupported } = require('binding/errors');

function Server(options, listener) {
  if (!(this instanceof Server)) return new Server(options, listener);
  EventEmitter.call(this);
  const onConnection = typeof options === 'function' ? options : listener;
  if (onConnection) this.on('connection', onConnection);
}
Object.setPrototypeOf(Server.prototype, EventEmitter.prototype);
Object.setPrototypeOf(Server, EventEmitter);

Object.assign(Server.prototype, {
  listening: false,
  address: () => null,
  listen() {
    throw unsupported('listening for connections');
  },
});

module.exports = Server;
