// http.Agent: a pool of sockets, and the requests that wait for one. Each of its three tables has a
// list for every name that `getName` gives, and drops the list when it is empty.
//
// Packages override its methods, and move a socket by emitting 'free' or 'agentRemove' on it.
'use strict';

const { invalidValue, outOfRange, requireNumber, requireString } = require('binding/errors');
const EventEmitter = require('events');
const { inherit } = require('internal/stream/base');
const net = require('net');

/** On a request that waits: its options. */
const OPTIONS = Symbol('options');
/** On an idle socket: how much it had read when it became so. */
const READ_WHEN_FREED = Symbol('readWhenFreed');

// Not a class, because packages call it on their own instances.
function Agent(given) {
  if (!(this instanceof Agent)) return new Agent(given);
  EventEmitter.call(this);
  const options = { __proto__: null, ...given };
  options.noDelay ??= true;
  // To `net`, a path is that of a Unix socket.
  options.path = null;
  this.options = options;
  this.defaultPort = options.defaultPort || 80;
  this.protocol = options.protocol || 'http:';
  this.requests = { __proto__: null };
  this.sockets = { __proto__: null };
  this.freeSockets = { __proto__: null };
  this.keepAliveMsecs = options.keepAliveMsecs || 1000;
  this.keepAlive = options.keepAlive || false;
  this.maxSockets = options.maxSockets || Agent.defaultMaxSockets;
  this.maxFreeSockets = options.maxFreeSockets || 256;
  this.scheduling = options.scheduling || 'lifo';
  this.maxTotalSockets = options.maxTotalSockets === undefined ? Infinity : options.maxTotalSockets;
  this.totalSocketCount = 0;
  const margin = options.agentKeepAliveTimeoutBuffer;
  this.agentKeepAliveTimeoutBuffer = Number.isFinite(margin) && margin >= 0 ? margin : 1000;
  if (this.scheduling !== 'fifo' && this.scheduling !== 'lifo') {
    throw invalidValue('scheduling', this.scheduling, 'must be one of: \'fifo\', \'lifo\'');
  }
  if (!(requireNumber('maxTotalSockets', this.maxTotalSockets) >= 1)) {
    throw outOfRange('maxTotalSockets', '>= 1', this.maxTotalSockets);
  }
  if (options.proxyEnv) {
    const value = require('internal/http/proxy').proxyFor(this.protocol, options.proxyEnv);
    Object.defineProperty(this, '_proxy', { value });
  }
  this.on('free', onFree);
}
inherit(Agent, EventEmitter);
Agent.defaultMaxSockets = Infinity;

function enter(table, name, item) {
  (table[name] ??= []).push(item);
}

function strike(table, name, item) {
  const at = table[name]?.indexOf(item) ?? -1;
  if (at >= 0) table[name].splice(at, 1);
  if (table[name]?.length === 0) delete table[name];
}

function countOf(agent, name) {
  return (agent.sockets[name]?.length ?? 0) + (agent.freeSockets[name]?.length ?? 0);
}

/** The name that TLS asks for and checks: that of the Host header, unless it is an address. */
function serverNameOf(request, options) {
  const header = request.getHeader('host');
  const host = header
    ? /^\[([^\]]*)\]|^[^:]*/.exec(requireString('options.headers.host', header))
    : [options.host];
  const name = host[1] ?? host[0];
  return net.isIP(name) ? '' : name;
}

function withAgentOptions(agent, request, given) {
  const options = { ...given, ...agent.options };
  if (options.socketPath) options.path = options.socketPath;
  if (!options.servername && options.servername !== '') {
    options.servername = serverNameOf(request, options);
  }
  return options;
}

function lend(agent, request, socket) {
  request.onSocket(socket);
  const { timeout } = request;
  if (timeout !== undefined && timeout !== socket.timeout) socket.setTimeout?.(timeout);
}

/** Bytes that came while a socket was idle would be taken for the answer to the next request. */
function takeIdle(agent, name) {
  for (let idle = agent.freeSockets[name]; idle; idle = agent.freeSockets[name]) {
    const socket = agent.scheduling === 'fifo' ? idle[0] : idle.at(-1);
    strike(agent.freeSockets, name, socket);
    const isSpoilt = socket.bytesRead > socket[READ_WHEN_FREED] || socket.readableLength > 0;
    if (!socket.destroyed && socket.writable !== false && !isSpoilt) return socket;
    socket.destroy();
  }
  return null;
}

/** The name of the first request that waits only for the total to go down. */
function nameWaitingForRoom(agent) {
  return Object.keys(agent.requests).find(name => countOf(agent, name) < agent.maxSockets);
}

function onFree(socket, options) {
  const name = this.getName(options);
  const waiting = this.requests[name]?.[0];
  if (socket.writable && waiting) {
    strike(this.requests, name, waiting);
    lend(this, waiting, socket);
    return;
  }
  const mayStay = socket.writable && this.keepAlive && socket._httpMessage?.shouldKeepAlive &&
      (this.freeSockets[name]?.length ?? 0) < this.maxFreeSockets &&
      countOf(this, name) <= this.maxSockets && this.totalSocketCount <= this.maxTotalSockets &&
      nameWaitingForRoom(this) === undefined;
  if (!mayStay || !this.keepSocketAlive(socket)) return void socket.destroy();
  socket._httpMessage = null;
  socket[READ_WHEN_FREED] = socket.bytesRead;
  enter(this.freeSockets, name, socket);
  this.removeSocket(socket, options);
}

/** Follows a socket until it closes or is taken away. */
function watch(agent, socket, options) {
  const isIdle = () => agent.freeSockets[options._agentKey]?.includes(socket);
  const listeners = {
    free: () => agent.emit('free', socket, options),
    timeout: () => isIdle() && socket.destroy(),
    error() {
      if (!isIdle()) return;
      socket.destroy();
      agent.removeSocket(socket, options);
    },
    close() {
      agent.totalSocketCount--;
      agent.removeSocket(socket, options);
    },
    agentRemove() {
      for (const name of Object.keys(listeners)) socket.removeListener(name, listeners[name]);
      strike(agent.freeSockets, options._agentKey, socket);
      listeners.close();
    },
  };
  agent.totalSocketCount++;
  enter(agent.sockets, options._agentKey, socket);
  for (const name of Object.keys(listeners)) socket.on(name, listeners[name]);
  if (agent.listenerCount('keylog') > 0) {
    socket.on('keylog', line => agent.emit('keylog', line, socket));
  }
}

/** Opens a socket for a request that has waited. It goes to whichever is first by then. */
function openForWaiting(agent, name) {
  const request = agent.requests[name][0];
  function done(failure, socket) {
    if (!failure) return void socket.emit('free');
    if (!agent.requests[name]?.includes(request)) return;
    strike(agent.requests, name, request);
    request.onSocket(null, failure);
    process.nextTick(serveWaiting, agent, name);
  }
  try {
    agent.createSocket(request, request[OPTIONS], done);
  } catch (failure) {
    done(failure);
  }
}

function serveWaiting(agent, preferred) {
  if (agent.totalSocketCount >= agent.maxTotalSockets) return;
  const isOwnTurn = agent.requests[preferred] && countOf(agent, preferred) < agent.maxSockets;
  const name = isOwnTurn ? preferred : nameWaitingForRoom(agent);
  if (name !== undefined) openForWaiting(agent, name);
}

Object.assign(Agent.prototype, {
  createConnection(...values) {
    const proxy = this._proxy;
    return proxy?.serves(values[0]) ? proxy.connect(values[0]) : net.createConnection(...values);
  },

  getName({ host, port, localAddress, family, socketPath } = {}) {
    const familyPart = family === 4 || family === 6 ? `:${family}` : '';
    const pathPart = socketPath ? `:${socketPath}` : '';
    return `${host || 'localhost'}:${port || ''}:${localAddress || ''}${familyPart}${pathPart}`;
  },

  /** The oldest form has a host, a port and a local address in place of the options. */
  addRequest(request, given, port, localAddress) {
    const options = withAgentOptions(
        this, request, typeof given === 'string' ? { host: given, port, localAddress } : given);
    const name = this.getName(options);
    const idle = takeIdle(this, name);
    if (idle) {
      this.reuseSocket(idle, request);
      enter(this.sockets, name, idle);
      lend(this, request, idle);
    } else if (countOf(this, name) < this.maxSockets &&
        this.totalSocketCount < this.maxTotalSockets) {
      this.createSocket(request, options, (failure, socket) => {
        if (failure) request.onSocket(socket, failure);
        else lend(this, request, socket);
      });
    } else {
      request[OPTIONS] = options;
      enter(this.requests, name, request);
      // An idle socket to another host must not hold the place that this request needs.
      if (countOf(this, name) < this.maxSockets) Object.values(this.freeSockets)[0]?.[0].destroy();
    }
  },

  /** `createConnection` may return the socket, or pass it to its callback, or both. */
  createSocket(request, given, callback) {
    const options = withAgentOptions(this, request, given);
    options._agentKey = this.getName(options);
    options.encoding = null;
    options.timeout = request.timeout ?? options.timeout;
    if (this.keepAlive) {
      options.keepAlive = true;
      options.keepAliveInitialDelay = this.keepAliveMsecs;
    }
    let isDone = false;
    const done = (failure, socket) => {
      if (isDone) return;
      isDone = true;
      if (failure) return void callback(failure);
      watch(this, socket, options);
      callback(null, socket);
    };
    const socket = this.createConnection(options, done);
    if (socket) done(null, socket);
  },

  removeSocket(socket, options) {
    const name = this.getName(options);
    strike(this.sockets, name, socket);
    if (!socket.writable) strike(this.freeSockets, name, socket);
    serveWaiting(this, name);
  },

  /** A server that says when it will close the socket is not raced to that moment. */
  keepSocketAlive(socket) {
    socket.setKeepAlive?.(true, this.keepAliveMsecs);
    socket.unref?.();
    let timeout = this.options.timeout || 0;
    const hint = /^timeout=(\d+)/.exec(socket._httpMessage?.res?.headers['keep-alive']);
    if (hint) {
      const remaining = hint[1] * 1000 - this.agentKeepAliveTimeoutBuffer;
      if (remaining <= 0) return false;
      timeout = Math.min(timeout, remaining);
    }
    if (socket.timeout !== timeout) socket.setTimeout?.(timeout);
    return true;
  },

  reuseSocket(socket, request) {
    request.reusedSocket = true;
    socket.ref?.();
  },

  destroy() {
    const sockets = [this.freeSockets, this.sockets].flatMap(table => Object.values(table).flat());
    for (const socket of sockets) socket.destroy();
  },
});

/** The agent of the requests that name none. */
function createGlobalAgent(Class, proxyEnv) {
  const isProxied = require('binding/flags')['--use-env-proxy'] ||
      process.env.NODE_USE_ENV_PROXY === '1';
  return new Class({
    keepAlive: true,
    scheduling: 'lifo',
    timeout: 5000,
    proxyEnv: proxyEnv ?? (isProxied ? process.env : undefined),
  });
}

module.exports = { Agent, createGlobalAgent };
