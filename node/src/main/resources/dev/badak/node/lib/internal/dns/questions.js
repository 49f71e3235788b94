// What each kind of query asks, and the form in which a program gets its answers.
'use strict';

const { isIP } = require('net');
const process = require('process');
const { CODES, dnsError } = require('internal/dns/errors');
const { toAscii } = require('internal/dns/lookup');
const { namesInHostsFile } = require('internal/dns/system');
const { statusNamed } = require('internal/net/errors');
const spans = require('internal/perf/spans');

/** In the order in which `resolveAny` lists them. */
const NUMBERS = {
  A: 1, CNAME: 5, AAAA: 28, MX: 15, NS: 2, TXT: 16, SRV: 33, NAPTR: 35, PTR: 12, SOA: 6, TLSA: 52,
  CAA: 257, ANY: 255,
};

const isAddress = (type) => type === 'A' || type === 'AAAA';
const ofType = (answers, type) => answers.filter((answer) => answer.type === NUMBERS[type]);

function labelled(type, { value, ttl }) {
  if (isAddress(type)) return { address: value, ttl, type };
  if (type === 'TXT') return { entries: value, type };
  return typeof value === 'string' ? { value, type } : { ...value, type };
}

function present(type, answers, wantsTtl) {
  if (type === 'ANY') {
    return Object.keys(NUMBERS).flatMap((each) =>
      ofType(answers, each).map((answer) => labelled(each, answer)));
  }
  return ofType(answers, type).map(({ value, ttl }) => {
    if (type === 'CAA') return { critical: value.critical, type, ...value };
    if (type === 'MX' || type === 'SRV') return { ...value, type };
    if (type === 'SOA' || type === 'NAPTR') return { ...value, type: undefined };
    return wantsTtl && isAddress(type) ? { address: value, ttl } : value;
  });
}

function ask(client, type, name, wantsTtl, callback) {
  client.query(toAscii(name), NUMBERS[type], (failure, answers) => {
    const found = failure ? [] : present(type, answers, wantsTtl);
    if (found.length === 0) callback(failure ?? CODES.NODATA);
    else callback(null, type === 'SOA' ? found[0] : found);
  });
}

/** Turns a failure into an error, and times a success. */
function reporter(syscall, host, ttl, callback) {
  const span = spans.begin('dns');
  return (failure, result) => {
    if (failure) return callback(dnsError(failure, syscall, host));
    span?.end(syscall, { host, ttl, result });
    callback(null, result);
  };
}

function resolve(client, type, name, wantsTtl, callback) {
  const syscall = `query${type[0]}${type.slice(1).toLowerCase()}`;
  ask(client, type, name, wantsTtl, reporter(syscall, name, wantsTtl, callback));
}

function reverseName(address) {
  if (isIP(address) === 4) return `${address.split('.').reverse().join('.')}.in-addr.arpa`;
  const number = require('internal/net/block-list').numberOf(address.split('%')[0]);
  return `${[...number.toString(16).padStart(32, '0')].reverse().join('.')}.ip6.arpa`;
}

function reverse(client, address, callback) {
  if (!isIP(address)) throw dnsError(statusNamed('EINVAL'), 'getHostByAddr', address);
  const report = reporter('getHostByAddr', address, false, callback);
  const known = namesInHostsFile(address);
  if (known.length > 0) process.nextTick(report, null, known);
  else ask(client, 'PTR', reverseName(address), false, report);
}

module.exports = { resolve, reverse };
