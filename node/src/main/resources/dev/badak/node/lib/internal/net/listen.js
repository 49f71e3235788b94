// `server.listen`, and what a server does with each connection.
'use strict';

const errors = require('binding/errors');
const { systemError } = require('binding/io');
const { isConnection, newConnection } = require('binding/net');
const { channel } = require('diagnostics_channel');
const process = require('process');
const role = require('internal/cluster/role');
const { isPath, normalize, requirePort } = require('internal/net/arguments');
const { listenError } = require('internal/net/errors');
const { UNIX, openAt } = require('internal/net/handles');
const { Socket } = require('internal/net/socket');

const USUAL_BACKLOG = 511;

const accepted = channel('net.server.socket');
const [started, succeeded, failed] =
  ['asyncStart', 'asyncEnd', 'error'].map((step) => channel(`tracing:net.server.listen:${step}`));

function describeEnds(handle) {
  const [local, remote] = [handle.address(), handle.peer()];
  return local && {
    __proto__: null,
    localAddress: local.address,
    localPort: local.port,
    localFamily: local.family,
    remoteAddress: remote?.address,
    remotePort: remote?.port,
    remoteFamily: remote?.family,
  };
}

/** A peer that has already gone cannot be checked, and so is not let in. */
function isBlocked({ blockList }, handle) {
  if (!blockList || handle.family === UNIX) return false;
  const peer = handle.peer();
  return !peer || blockList.check(peer.address, peer.family.toLowerCase());
}

function onconnection(status, handle) {
  const server = this.owner;
  if (status < 0) return server.emit('error', systemError(status, 'accept'));
  if (server._connections >= (server.maxConnections ?? Infinity)) {
    const ends = describeEnds(handle);
    handle.close();
    return ends ? server.emit('drop', ends) : server.emit('drop');
  }
  if (isBlocked(server, handle)) return handle.close();
  const socket = new Socket({
    handle,
    allowHalfOpen: server.allowHalfOpen,
    pauseOnCreate: server.pauseOnConnect,
    highWaterMark: server.highWaterMark,
    noDelay: server.noDelay,
    keepAlive: server.keepAlive,
    keepAliveInitialDelay: server.keepAliveInitialDelay * 1000,
  });
  server._connections++;
  socket.server = socket._server = server;
  server.emit('connection', socket);
  if (accepted.hasSubscribers) accepted.publish({ socket });
}

/** Takes over the handle, unless the status says that it could not be opened. */
function begin(server, handle, place, openStatus) {
  const status = openStatus || handle.listen(place.backlog);
  if (status < 0) {
    handle?.close();
    const error = listenError(status, place.address, place.port);
    failed.publish({ server, error });
    process.nextTick(() => server.emit('error', error));
    return;
  }
  server._handle = Object.assign(handle, { owner: server, onconnection });
  handle.adoptContext?.();
  if (server._unref) handle.unref();
  succeeded.publish({ server });
  process.nextTick(() => server._handle && server.emit('listening'));
}

function listenAt(server, place, isExclusive) {
  if (isExclusive || !role.share) {
    const handle = newConnection();
    begin(server, handle, place, openAt(handle, place));
    return;
  }
  const id = server._listeningId;
  role.share(server, place, (status, handle) => {
    if (id === server._listeningId) begin(server, handle, place, status);
    else handle?.close();
  });
}

function listenAtHost(server, host, place, isExclusive) {
  const id = server._listeningId;
  require('dns').lookup(host, { all: true }, (error, found) => {
    if (id !== server._listeningId) return;
    if (error) return server.emit('error', error);
    // A link-local address is of no use without its interface.
    const isRoutable = (each) => !/^fe[89ab].:/i.test(each.address);
    const { address, family } = found.find(isRoutable) ?? found[0];
    listenAt(server, { ...place, address, family }, isExclusive);
  });
}

function closeOnAbort(server, signal) {
  const { onAbort, requireSignal } = require('internal/abort');
  const close = () => server.close();
  if (requireSignal('options.signal', signal).aborted) process.nextTick(close);
  else server.once('close', onAbort(signal, close));
}

function readMode({ path, readableAll, writableAll }) {
  const mode = (readableAll === true ? 0o444 : 0) | (writableAll === true ? 0o222 : 0);
  if (mode === 0 || path[0] !== '\0') return mode;
  const problem = 'cannot give permissions to an abstract socket';
  throw errors.invalidValue('options', { path, readableAll, writableAll }, problem);
}

function listen(server, args) {
  const [given, listener] = normalize(args);
  if (server._handle) {
    const message = 'Listen method has been called more than once without closing.';
    throw errors.error('ERR_SERVER_ALREADY_LISTEN', message);
  }
  started.publish({ server, options: given });
  if (listener) server.once('listening', listener);
  server._listeningId++;
  let options = given._handle || given.handle || given;
  if (options.isPipe !== undefined) options = require('internal/net/bound').takeHandle(options);
  const numbers = args.slice(1, 3).filter((each) => typeof each !== 'object').map(Number);
  const backlog = given.backlog || numbers.find((number) => number > 0) || USUAL_BACKLOG;
  const { fd, path, host, ipv6Only, reusePort } = options;
  const isExclusive = options.exclusive || reusePort;
  if (given.signal !== undefined) closeOnAbort(server, given.signal);
  const namesNone = args.length === 0 || typeof args[0] === 'function';
  const port = namesNone || ('port' in options && options.port == null) ? 0 : options.port;
  if (isConnection(options)) {
    server._pipeName = path;
    begin(server, options, { backlog }, 0);
  } else if (typeof fd === 'number' && fd >= 0) {
    listenAt(server, { fd, backlog }, isExclusive);
  } else if (typeof port === 'number' || typeof port === 'string') {
    const place = { port: requirePort('options.port', port), backlog, ipv6Only, reusePort };
    if (host) listenAtHost(server, host, place, isExclusive);
    else listenAt(server, place, isExclusive);
  } else if (path && isPath(path)) {
    server._pipeName = path;
    const place = { family: UNIX, address: path, port: -1, backlog, mode: readMode(options) };
    listenAt(server, place, isExclusive);
  } else if ('port' in options || 'path' in options) {
    throw errors.invalidValue('options', options);
  } else {
    throw errors.invalidValue('options', options, 'must have the property "port" or "path"');
  }
}

module.exports = listen;
