// `socket.connect`: reads the options, looks the host up, and hands the addresses to a dialler.
'use strict';

const errors = require('binding/errors');
const { newConnection } = require('binding/net');
const { channel } = require('diagnostics_channel');
const net = require('net');
const process = require('process');
const { normalize, requireHostName, requirePort } = require('internal/net/arguments');
const Dialler = require('internal/net/dialler');
const { invalidAddress } = require('internal/net/errors');
const { UNIX } = require('internal/net/handles');
const { LINK, attach, touch } = require('internal/net/link');

const SHORTEST_ATTEMPT = 10;

const clients = channel('net.client.socket');

function readTarget(options) {
  const { localAddress, localPort, lookup, port = 0 } = options;
  const host = requireHostName('options.host', options.host || 'localhost');
  if (localAddress && !net.isIP(localAddress)) throw invalidAddress(localAddress);
  if (localPort) errors.requireNumber('options.localPort', localPort);
  if (typeof port !== 'number' && typeof port !== 'string') {
    throw errors.invalidType('options.port', 'one of type number or string', port);
  }
  const target = { host, port: requirePort('Port', port), localAddress, localPort };
  const selects = options.autoSelectFamily ?? net.getDefaultAutoSelectFamily();
  errors.requireBoolean('options.autoSelectFamily', selects);
  const patience =
    options.autoSelectFamilyAttemptTimeout ?? net.getDefaultAutoSelectFamilyAttemptTimeout();
  errors.requireInteger('options.autoSelectFamilyAttemptTimeout', patience, 1, 2 ** 31 - 1);
  if (lookup !== undefined && lookup !== null && !net.isIP(host)) {
    errors.requireFunction('options.lookup', lookup);
  }
  target.patience = Math.max(patience, SHORTEST_ATTEMPT);
  target.triesAll = selects && !localAddress && options.family !== 4 && options.family !== 6;
  return target;
}

const isUsable = ({ address, family }) =>
  typeof address === 'string' && net.isIP(address) !== 0 && (family === 4 || family === 6);

function unusable({ address, family } = {}, { host, port }) {
  if (typeof address !== 'string' || !net.isIP(address)) return invalidAddress(address);
  const message = `Invalid address family: ${family} ${host}:${port}`;
  return Object.assign(errors.rangeError('ERR_INVALID_ADDRESS_FAMILY', message), { host, port });
}

/** The families take turns, starting with that of the first (RFC 8305). */
function interleave(found) {
  const distinct = [...new Map(found.map((each) => [each.address, each])).values()];
  const first = distinct.filter(({ family }) => family === distinct[0].family);
  const second = distinct.filter(({ family }) => family !== distinct[0].family);
  return distinct.flatMap((_, index) => [first[index], second[index]]).filter(Boolean);
}

function lookUp(socket, dialler, target, options) {
  const dns = require('dns');
  const { host, triesAll } = target;
  const request = { family: options.family, hints: options.hints || 0 };
  if (![4, 6, 'IPv4', 'IPv6'].includes(request.family)) request.hints ||= dns.ADDRCONFIG;
  if (triesAll) request.all = true;
  socket._host = host;
  (options.lookup ?? dns.lookup)(host, request, (failure, answer, family) => {
    if (dialler.isOver) return;
    const found = Array.isArray(answer) && triesAll ? answer : [{ address: answer, family }];
    for (const each of found) {
      socket.emit('lookup', failure, each.address, each.family, host);
      if (dialler.isOver) return;
    }
    const usable = failure ? [] : interleave(found.filter(isUsable));
    touch(socket);
    // A look-up of the program's own may answer before anything listens for errors.
    if (usable.length > 0) dialler.start(usable);
    else process.nextTick(() => dialler.fail(failure || unusable(found[0], target)));
  });
}

/** A socket that has closed may connect again. */
function revive(socket) {
  socket._handle = socket._peername = socket._sockname = null;
  socket[LINK].wantsInput = false;
  socket._undestroy();
}

function connect(socket, args) {
  const [options, listener] = normalize(args);
  const { path } = options;
  if (options.port === undefined && (path === undefined || path === null)) {
    const message = 'The "options" or "port" or "path" argument must be specified';
    throw errors.typeError('ERR_MISSING_ARGS', message);
  }
  const target = path ? { host: errors.requireString('options.path', path) } : readTarget(options);
  if (clients.hasSubscribers) clients.publish({ socket });
  if (listener) socket.once('connect', listener);
  if (socket.destroyed && options.signal?.aborted) return;
  if (socket.destroyed) revive(socket);
  if (!socket._handle) attach(socket, newConnection());
  touch(socket);
  const dialler = new Dialler(socket, target);
  const family = path ? UNIX : net.isIP(target.host);
  const start = () => dialler.start([{ address: target.host, family }]);
  if (path) start();
  else if (family) process.nextTick(start);
  else lookUp(socket, dialler, target, options);
}

module.exports = connect;
