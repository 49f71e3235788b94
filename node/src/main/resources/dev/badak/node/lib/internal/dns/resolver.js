// `Resolver` and the functions of the default one, for both styles of the module.
'use strict';

const errors = require('binding/errors');
const { CODES } = require('internal/dns/errors');
const { getDefaultResultOrder, setDefaultResultOrder } = require('internal/dns/lookup');

/** What follows "resolve" in the name of each type's method. */
const METHODS = {
  __proto__: null,
  A: '4', AAAA: '6', ANY: 'Any', CAA: 'Caa', CNAME: 'Cname', MX: 'Mx', NAPTR: 'Naptr', NS: 'Ns',
  PTR: 'Ptr', SOA: 'Soa', SRV: 'Srv', TLSA: 'Tlsa', TXT: 'Txt',
};

const questions = () => require('internal/dns/questions');

class ResolverBase {
  constructor(options) {
    const { timeout = -1, tries = 4, maxTimeout = 0 } = { ...options };
    errors.requireInteger('options.timeout', timeout, -1, 2 ** 31 - 1);
    errors.requireInteger('options.tries', tries, 1, 2 ** 31 - 1);
    errors.requireInteger('options.maxTimeout', maxTimeout, 0, 2 ** 32 - 1);
    this._handle = new (require('internal/dns/client'))({ timeout, tries, maxTimeout });
  }

  cancel() {
    this._handle.cancel();
  }

  getServers() {
    return this._handle.getServers() ?? [];
  }

  setServers(servers) {
    this._handle.setServers(errors.requireArray('servers', servers));
  }

  setLocalAddress(first, second) {
    errors.requireString('ipv4', first);
    const given = second === undefined ? [first] : [first, errors.requireString('ipv6', second)];
    this._handle.setLocalAddresses(given);
  }
}

let usual;

const usualResolver = () => (usual ??= new ResolverBase());

/** Queries under way keep the servers that they began with. */
function setServers(servers) {
  const resolver = new ResolverBase();
  resolver.setServers(servers);
  usual = resolver;
}

/** Each takes a resolver and then the program's arguments. */
function defineQueries(style) {
  const ask = (type) => (resolver, name, ...rest) => {
    errors.requireString('name', name);
    return style((options, done) => {
      questions().resolve(resolver._handle, type, name, Boolean(options?.ttl), done);
    }, rest);
  };
  const queries = {
    resolve(resolver, name, ...rest) {
      const isUsual = rest[0] === undefined || typeof rest[0] === 'function';
      const type = isUsual ? 'A' : errors.requireString('rrtype', rest[0]);
      if (!(type in METHODS)) throw errors.invalidValue('rrtype', type);
      return ask(type)(resolver, name, typeof rest[0] === 'function' ? rest[0] : rest[1]);
    },

    reverse(resolver, address, ...rest) {
      errors.requireString('name', address);
      return style((options, done) => questions().reverse(resolver._handle, address, done), rest);
    },
  };
  for (const type in METHODS) queries[`resolve${METHODS[type]}`] = ask(type);
  return queries;
}

/**
 * Completes `dns` or `dns/promises`. `style(start, rest)` takes the arguments after a query's name,
 * calls `start(options, callback)`, and returns what the program gets.
 */
function defineModule(target, style) {
  class Resolver extends ResolverBase {}
  const getServers = () => usualResolver().getServers();
  const settings = { getDefaultResultOrder, setDefaultResultOrder, getServers, setServers };
  Object.assign(target, { Resolver }, settings, CODES);
  for (const [name, query] of Object.entries(defineQueries(style))) {
    Object.assign(Resolver.prototype, {
      [name](...args) {
        return query(this, ...args);
      },
    });
    Object.assign(target, { [name]: (...args) => query(usualResolver(), ...args) });
  }
}

module.exports = { defineModule };
