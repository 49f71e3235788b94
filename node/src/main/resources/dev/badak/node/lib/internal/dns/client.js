// A resolver's servers, and its queries that are under way.
'use strict';

const errors = require('binding/errors');
const { isIP } = require('net');
const { CODES } = require('internal/dns/errors');
const { nameServers } = require('internal/dns/system');
const { requirePort } = require('internal/net/arguments');
const { invalidAddress } = require('internal/net/errors');

const USUAL_PORT = 53;

function readServer(text, index) {
  if (isIP(errors.requireString(`servers[${index}]`, text))) {
    return { address: text, port: USUAL_PORT, family: isIP(text) };
  }
  const [, address, port] = /^\[(.+)\](?::(\d+))?$/.exec(text) ?? /^(.+):(\d+)$/.exec(text) ?? [];
  if (!isIP(address)) throw invalidAddress(text);
  return { address, port: requirePort('Port', port ?? 0) || USUAL_PORT, family: isIP(address) };
}

function spell({ address, port, family }) {
  const plain = address.split('%')[0];
  if (port === USUAL_PORT) return plain;
  return family === 6 ? `[${plain}]:${port}` : `${plain}:${port}`;
}

class Client {
  #limits;
  #servers = nameServers().map(readServer);
  /** By family. */
  #localAddresses = {};
  #queries = new Set();

  constructor(limits) {
    this.#limits = limits;
  }

  getServers() {
    return this.#servers.map(spell);
  }

  setServers(texts) {
    const servers = [];
    texts.forEach((text, index) => servers.push(readServer(text, index)));
    if (this.#queries.size > 0) {
      const message = `c-ares failed to set servers: "There are pending queries." [${texts}]`;
      throw errors.error('ERR_DNS_SET_SERVERS_FAILED', message);
    }
    this.#servers = servers;
  }

  setLocalAddresses(addresses) {
    const byFamily = {};
    for (const address of addresses) {
      const family = isIP(address);
      if (family === 0 || family in byFamily) {
        const problem = family ? `Both addresses are IPv${family}.` : 'Invalid IP address.';
        throw errors.typeError('ERR_INVALID_ARG_VALUE', problem);
      }
      byFamily[family] = address;
    }
    this.#localAddresses = byFamily;
  }

  /** Calls back, never at once, with the code of a failure or with the answers. */
  query(name, type, callback) {
    const Query = require('internal/dns/query');
    const servers = this.#servers.map((server) =>
      ({ ...server, localAddress: this.#localAddresses[server.family] }));
    const query = new Query(servers, this.#limits, callback, () => this.#queries.delete(query));
    this.#queries.add(query);
    query.start(name, type);
  }

  cancel() {
    for (const query of this.#queries) query.end(CODES.CANCELLED);
  }
}

module.exports = Client;
