// `net.SocketAddress` and `net.BlockList`. Addresses are compared as numbers in IPv6's space, where
// IPv4 has its mapped range.
'use strict';

const errors = require('binding/errors');
const { isIPv4, isIPv6 } = require('net');
const { requirePort } = require('internal/net/arguments');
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
    requirePort('options.port', port);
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

function rule(kind, { family }, text, first, last) {
  return { text: `${kind}: ${LABELS[family]} ${text}`, first, last };
}

function addressRule(address, family) {
  const only = toAddress('address', address, family);
  return rule('Address', only, only.address, numberOf(only.address), numberOf(only.address));
}

function rangeRule(start, end, family) {
  const from = toAddress('start', start, family);
  const to = toAddress('end', end, family);
  const [first, last] = [numberOf(from.address), numberOf(to.address)];
  if (first > last) throw errors.invalidValue('start', from, 'must come before end');
  return rule('Range', from, `${from.address}-${to.address}`, first, last);
}

function subnetRule(network, prefix, family) {
  const base = toAddress('network', network, family);
  const bits = base.family === 'ipv4' ? 32 : 128;
  const hosts = (1n << BigInt(bits - errors.requireInteger('prefix', prefix, 0, bits))) - 1n;
  const number = numberOf(base.address);
  return rule('Subnet', base, `${base.address}/${prefix}`, number & ~hosts, number | hosts);
}

function cidrRule(cidr) {
  const [, network, prefix] = /^(.*)\/(\d+)$/.exec(errors.requireString('cidr', cidr)) ?? [];
  if (!prefix) throw errors.invalidValue('cidr', cidr, 'must end with a slash and a prefix length');
  return subnetRule(network, Number(prefix), network.includes(':') ? 'ipv6' : 'ipv4');
}

/** Takes out the newest rule that says the same. */
function removeFrom(rules, { first, last }) {
  const index = rules.findLastIndex((each) => each.first === first && each.last === last);
  if (index >= 0) rules.splice(index, 1);
}

class BlockList {
  /** By number, so that a long list of them is quick to check. */
  #addresses = new Map();
  #subnets = [];
  #ranges = [];

  static PRIVATE_RANGES = Object.freeze([
    '10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '127.0.0.0/8', '::1/128', '169.254.0.0/16',
    'fe80::/10', 'fc00::/7',
  ]);

  static isBlockList(value) {
    return Object(value) === value && #ranges in value;
  }

  addAddress(address, family) {
    this.addAddresses([address], family);
  }

  addAddresses(addresses, family) {
    errors.requireArray('addresses', addresses);
    const rules = addresses.map((each) => addressRule(each, family));
    for (const each of rules) this.#addresses.set(each.first, each);
  }

  addRange(start, end, family) {
    this.#ranges.push(rangeRule(start, end, family));
  }

  addSubnet(network, prefix, family) {
    this.#subnets.push(subnetRule(network, prefix, family));
  }

  addCIDR(cidr) {
    this.#subnets.push(cidrRule(cidr));
  }

  addCIDRs(cidrs) {
    this.#subnets = this.#subnets.concat(errors.requireArray('cidrs', cidrs).map(cidrRule));
  }

  removeAddress(address, family) {
    this.#addresses.delete(addressRule(address, family).first);
  }

  removeRange(start, end, family) {
    removeFrom(this.#ranges, rangeRule(start, end, family));
  }

  removeSubnet(network, prefix, family) {
    removeFrom(this.#subnets, subnetRule(network, prefix, family));
  }

  removeCIDR(cidr) {
    removeFrom(this.#subnets, cidrRule(cidr));
  }

  clear() {
    this.#addresses.clear();
    this.#subnets = [];
    this.#ranges = [];
  }

  check(address, family) {
    let number;
    try {
      number = numberOf(toAddress('address', address, family).address);
    } catch (error) {
      if (error.code === 'ERR_INVALID_ARG_TYPE') throw error;
      return false;
    }
    const covers = ({ first, last }) => first <= number && number <= last;
    return this.#addresses.has(number) || this.#subnets.some(covers) || this.#ranges.some(covers);
  }

  get rules() {
    const all = [...this.#ranges, ...this.#subnets, ...this.#addresses.values()];
    return all.map(({ text }) => text).reverse();
  }

  get size() {
    return this.#addresses.size + this.#subnets.length + this.#ranges.length;
  }

  toJSON() {
    return this.rules;
  }

  fromJSON(data) {
    const rules = typeof data === 'string' ? JSON.parse(data) : data;
    if (!Array.isArray(rules) || rules.some((text) => typeof text !== 'string')) {
      throw errors.invalidType('data', 'of type string or an array of strings', data);
    }
    for (const text of rules) {
      const [, kind, family, first, second] =
        /^(Address|Range|Subnet): (IPv[46]) ([^/-]+)[/-]?(.*)$/.exec(text) ?? [];
      if (kind === 'Address') this.addAddress(first, family);
      if (kind === 'Range') this.addRange(first, second, family);
      if (kind === 'Subnet') this.addSubnet(first, Number(second), family);
    }
  }

  [INSPECT](depth, options, inspect) {
    return `BlockList ${inspect({ rules: this.rules }, options)}`;
  }
}

for (const { prototype, name } of [BlockList, SocketAddress]) {
  require('binding/clone').nameClass(prototype, name);
}

/** Makes a clone from what `toJSON` gave. */
function revive(name, json) {
  if (name === 'SocketAddress') return new SocketAddress(json);
  const list = new BlockList();
  list.fromJSON(json.reverse());
  return list;
}

module.exports = { BlockList, SocketAddress, numberOf, revive };
