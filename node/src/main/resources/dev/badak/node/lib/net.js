// The `net` module: TCP and Unix sockets, their servers, and addresses.
'use strict';

const { requireBoolean, requireInteger } = require('binding/errors');
const flags = require('binding/flags');
const { defineLazy } = require('binding/lazy');

const SHORTEST_ATTEMPT = 10;
const OCTET = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';

let ipv4Pattern;
let selectsFamily = flags['--network-family-autoselection'];
let attemptTimeout = Math.max(
  SHORTEST_ATTEMPT,
  Number(flags['--network-family-autoselection-attempt-timeout'].at(-1)) || 500,
);

function isIPv4(text) {
  ipv4Pattern ??= new RegExp(`^(?:${OCTET}\\.){3}${OCTET}$`);
  return ipv4Pattern.test(text);
}

function isIPv6(text) {
  const address = `${text}`.replace(/%[\da-zA-Z.:-]+$/, '');
  const tail = address.slice(address.lastIndexOf(':') + 1);
  const plain = isIPv4(tail) ? `${address.slice(0, -tail.length)}0:0` : address;
  const halves = plain.split('::');
  const groups = halves.flatMap((half) => (half === '' ? [] : half.split(':')));
  const isComplete = halves.length === 1 ? groups.length === 8 : groups.length < 8;
  return halves.length <= 2 && isComplete && groups.every((group) => /^[\da-f]{1,4}$/i.test(group));
}

function isIP(text) {
  if (isIPv4(text)) return 4;
  return `${text}`.includes(':') && isIPv6(text) ? 6 : 0;
}

const normalize = (args) => require('internal/net/arguments').normalize(args);

function connect(...args) {
  const normalized = normalize(args);
  const [options] = normalized;
  const socket = new net.Socket(options);
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(normalized);
}

const net = {
  _normalizeArgs: normalize,
  connect,
  createConnection: connect,
  createServer: (options, listener) => new net.Server(options, listener),
  isIP,
  isIPv4,
  isIPv6,
  getDefaultAutoSelectFamily: () => selectsFamily,
  setDefaultAutoSelectFamily(value) {
    selectsFamily = requireBoolean('value', value);
  },
  getDefaultAutoSelectFamilyAttemptTimeout: () => attemptTimeout,
  setDefaultAutoSelectFamilyAttemptTimeout(value) {
    attemptTimeout = Math.max(SHORTEST_ATTEMPT, requireInteger('value', value, 1, 2 ** 31 - 1));
  },
};

defineLazy(net, 'BlockList', () => require('internal/net/block-list').BlockList);
defineLazy(net, 'BoundSocket', () => require('internal/net/bound').BoundSocket);
defineLazy(net, 'SocketAddress', () => require('internal/net/block-list').SocketAddress);
defineLazy(net, 'Server', () => require('internal/net/server'));
defineLazy(net, 'Socket', () => require('internal/net/socket').Socket);
defineLazy(net, 'Stream', () => net.Socket);

module.exports = net;
