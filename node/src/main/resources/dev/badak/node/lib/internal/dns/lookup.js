// `lookup` and `lookupService`, which ask the system, on the worker pool.
'use strict';

const errors = require('binding/errors');
const flags = require('binding/flags');
const { isIP } = require('net');
const process = require('process');
const { dnsError } = require('internal/dns/errors');
const { requireHostName, requirePort } = require('internal/net/arguments');
const spans = require('internal/perf/spans');

const HINTS = { ADDRCONFIG: 32, ALL: 16, V4MAPPED: 8 };
const ORDERS = ['verbatim', 'ipv4first', 'ipv6first'];
const FAMILIES = new Map([['IPv4', 4], ['IPv6', 6], [0, 0], [4, 4], [6, 6]]);

let defaultOrder = flags['--dns-result-order'].at(-1) ?? 'verbatim';

function requireOrder(name, order) {
  if (ORDERS.includes(order)) return order;
  throw errors.invalidValue(name, order, "must be one of: 'verbatim', 'ipv4first', 'ipv6first'");
}

function requireFamily(name, family) {
  if (FAMILIES.has(family)) return FAMILIES.get(family);
  throw errors.invalidValue(name, family, 'must be one of: 0, 4, 6');
}

function readLookup(hostname, options) {
  if (hostname) requireHostName('hostname', hostname);
  const request = { hostname, family: 0, hints: 0, all: false, order: defaultOrder };
  if (typeof options === 'number') {
    request.family = requireFamily('family', options);
  } else if (options !== undefined && typeof options !== 'object') {
    throw errors.invalidType('options', 'of type object or integer', options);
  } else if (options) {
    request.hints = errors.requireNumber('options.hints', options.hints ?? 0) >>> 0;
    if (request.hints & ~(HINTS.ADDRCONFIG | HINTS.ALL | HINTS.V4MAPPED)) {
      throw errors.invalidValue('hints', request.hints);
    }
    request.family = requireFamily('options.family', options.family ?? 0);
    request.all = errors.requireBoolean('options.all', options.all ?? false);
    if (options.verbatim !== undefined && options.verbatim !== null) {
      const isVerbatim = errors.requireBoolean('options.verbatim', options.verbatim);
      request.order = isVerbatim ? 'verbatim' : 'ipv4first';
    }
    request.order = requireOrder('options.order', options.order ?? request.order);
  }
  return request;
}

const missingName = (value) => errors.invalidValue('hostname', value, 'must be a non-empty string');

function toAscii(name) {
  return /^[\x20-\x7e]*$/.test(name) ? name : require('url').domainToASCII(name) || name;
}

/** Calls back with an error, or with an array of addresses and their families. */
function lookUp({ hostname, family, hints, order }, callback) {
  const literal = isIP(hostname);
  if (literal) return process.nextTick(callback, null, [{ address: hostname, family: literal }]);
  const span = spans.begin('dns');
  require('binding/dns').lookUpAddresses(toAscii(hostname), family, hints, (status, addresses) => {
    if (status < 0) return callback(dnsError(status, 'getaddrinfo', hostname));
    const found = addresses.map((address) => ({ address, family: address.includes(':') ? 6 : 4 }));
    if (order !== 'verbatim') {
      found.sort((a, b) => (order === 'ipv4first' ? a.family - b.family : b.family - a.family));
    }
    const verbatim = order === 'verbatim';
    span?.end('lookup', { hostname, family, hints, verbatim, order, addresses });
    callback(null, found);
  });
}

function readService(address, port) {
  if (!isIP(address)) throw errors.invalidValue('address', address);
  return { host: address, port: requirePort('Port', port) };
}

function lookUpService({ host, port }, callback) {
  const span = spans.begin('dns');
  require('binding/dns').lookUpNames(host, port, (status, [hostname, service]) => {
    if (status < 0) return callback(dnsError(status, 'getnameinfo', host));
    span?.end('lookupService', { host, port, hostname, service });
    callback(null, { hostname, service });
  });
}

module.exports = {
  HINTS,
  lookUp,
  lookUpService,
  missingName,
  readLookup,
  readService,
  toAscii,
  getDefaultResultOrder: () => defaultOrder,
  setDefaultResultOrder(order) {
    defaultOrder = requireOrder('dnsOrder', order);
  },
};
