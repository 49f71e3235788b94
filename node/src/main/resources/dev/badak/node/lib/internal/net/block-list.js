// `net.SocketAddress` and `net.BlockList`. Addresses are compared as numbers in IPv6's space, where
// IPv4 has its mapped range.
'use strict';

const errors = require('binding/errors');
const { isIPv4, isIPv6 } = require('net');
const { URL } = require('url');

const MAPPED = 0xffffn << 32n;
const INSPECT = Symbol.for('nodejs.util.inspect.custom');
const LABELS = { __proto__: null, ipv4: 'IPv4', ipv6: 'IPv6' };

function numberOf(address) {
  if (isIPv4(address)) {
    return MAPPED | address.split('.').reduce((sum, octet) => (sum << 8n) | BigInt(octet), 0n);
  }
  const [left, right = []] = address.split('::').map((half) => half.split(':').flatMap(wordsOf));
  const words = [...left, ...Array(8 - left.length - right.length).fill(0n), ...right];
  return words.reduce((sum, word) => (sum << 16n) | word, 0n);
}

function wordsOf(group) {
  if (!group.includes('.')) return group === '' ? [] : [BigInt(`0x${group}`)];
  return [(numberOf(group) >> 16n) & 0xffffn, numberOf(group) & 0xffffn];
}

/** The shortest spelling of an IPv6 address. */
function canonical(address) {
  const number = numberOf(address.split('%')[0]);
  if (number >> 32n === 0xffffn) {
    return `::ffff:${[24n, 16n, 8n, 0n].map((shift) => (number >> shift) & 0xffn).join('.')}`;
  }
  return new URL(`http://[${address.split('%')[0]}]`).hostname.slice(1, -1);
}

class SocketAddress {
  #fields;

  constructor(options = {}) {
    errors.requireObject('options', options);
    const { family: given = 'ipv4', port = 0, flowlabel = 0 } = options;
    const family = given?.toLowerCase?.();
    if (!(family in LABELS)) throw errors.invalidValue('options.family', given);
    const { address = family === 'ipv4' ? '127.0.0.1' : '::' } = options;
    errors.requireString('options.address', address);
    if (!/^\d+$/.test(port) || port > 0xffff) {
      const problem = `options.port should be >= 0 and < 65536. Received ${port}.`;
      throw errors.rangeError('ERR_SOCKET_BAD_PORT', problem);
    }
    errors.requireInteger('options.flowlabel', flowlabel, 0, 2 ** 32 - 1);
    if (!(family === 'ipv4' ? isIPv4 : isIPv6)(address)) {
      throw errors.error('ERR_INVALID_ADDRESS', 'Invalid socket address');
    }
    this.#fields =
      family === 'ipv4'
        ? { address, port: Number(port), family, flowlabel: 0 }
        : { address: canonical(address), port: Number(port), family, flowlabel };
  }

  static isSocketAddress(value) {
    return Object(value) === value && #fields in value;
  }

  static parse(input) {
    const url = URL.parse(`socket://${errors.requireString('input', input)}`);
    const host = url && URL.parse(`http://${url.hostname}`)?.hostname;
    const family = host?.startsWith('[') ? 'ipv6' : 'ipv4';
    if (!host || (family === 'ipv4' && !isIPv4(host))) return undefined;
    return new SocketAddress({ address: host.replace(/[[\]]/g, ''), port: +url.port, family });
  }

  get address() {
    return this.#fields.address;
  }

  get port() {
    return this.#fields.port;
  }

  get family() {
    return this.#fields.family;
  }

  get flowlabel() {
    return this.#fields.flowlabel;
  }

  toJSON() {
    return { ...this.#fields };
  }

  [INSPECT](depth, options, inspect) {
    return `SocketAddress ${inspect(this.#fields, options)}`;
  }
}

function toAddress(name, address, family = 'ipv4') {
  if (SocketAddress.isSocketAddress(address)) return address;
  errors.requireString(name, address);
  return new SocketAddress({ address, family: errors.requireString('family', family) });
}

class BlockList {
  /** Newest first. */
  #rules = [];

  static isBlockList(value) {
    return Object(value) === value && #rules in value;
  }

  #add(kind, { family }, text, first, last) {
    this.#rules.unshift({ text: `${kind}: ${LABELS[family]} ${text}`, first, last });
  }

  addAddress(address, family) {
    const only = toAddress('address', address, family);
    this.#add('Address', only, only.address, numberOf(only.address), numberOf(only.address));
  }

  addRange(start, end, family) {
    const from = toAddress('start', start, family);
    const to = toAddress('end', end, family);
    const [first, last] = [numberOf(from.address), numberOf(to.address)];
    if (first > last) throw errors.invalidValue('start', from, 'must come before end');
    this.#add('Range', from, `${from.address}-${to.address}`, first, last);
  }

  addSubnet(network, prefix, family) {
    const base = toAddress('network', network, family);
    const bits = base.family === 'ipv4' ? 32 : 128;
    const hosts = (1n << BigInt(bits - errors.requireInteger('prefix', prefix, 0, bits))) - 1n;
    const number = numberOf(base.address);
    this.#add('Subnet', base, `${base.address}/${prefix}`, number & ~hosts, number | hosts);
  }

  check(address, family) {
    let number;
    try {
      number = numberOf(toAddress('address', address, family).address);
    } catch (error) {
      if (error.code === 'ERR_INVALID_ARG_TYPE') throw error;
      return false;
    }
    return this.#rules.some(({ first, last }) => first <= number && number <= last);
  }

  get rules() {
    return this.#rules.map((rule) => rule.text);
  }

  toJSON() {
    return this.rules;
  }

  fromJSON(data) {
    const rules = typeof data === 'string' ? JSON.parse(data) : data;
    if (!Array.isArray(rules) || rules.some((rule) => typeof rule !== 'string')) {
      throw errors.invalidType('data', 'of type string or an array of strings', data);
    }
    for (const rule of rules) {
      const [, kind, family, first, second] =
        /^(Address|Range|Subnet): (IPv[46]) ([^/-]+)[/-]?(.*)$/.exec(rule) ?? [];
      if (kind === 'Address') this.addAddress(first, family);
      if (kind === 'Range') this.addRange(first, second, family);
      if (kind === 'Subnet') this.addSubnet(first, Number(second), family);
    }
  }

  [INSPECT](depth, options, inspect) {
    return `BlockList ${inspect({ rules: this.rules }, options)}`;
  }
}

module.exports = { BlockList, SocketAddress };
