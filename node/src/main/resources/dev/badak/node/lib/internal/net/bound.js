// `net.BoundSocket`: an address that is reserved at once, for a server or a socket to take over.
'use strict';

const errors = require('binding/errors');
const { newConnection } = require('binding/net');
const { isIP } = require('net');
const { requirePort } = require('internal/net/arguments');
const { addressError } = require('internal/net/errors');
const { UNIX, anyAddress, openAt } = require('internal/net/handles');

const GIVEN = Symbol('handle');

function readPlace(options) {
  const { path, port = 0, ipv6Only = false, reusePort = false } = options;
  if (path !== undefined) {
    return { family: UNIX, address: errors.requireString('options.path', path) };
  }
  errors.requireBoolean('options.ipv6Only', ipv6Only);
  errors.requireBoolean('options.reusePort', reusePort);
  const address = options.host ?? anyAddress(ipv6Only ? 6 : 4);
  const family = isIP(errors.requireString('options.host', address));
  if (!family) throw errors.invalidValue('options.host', address, 'must be a numeric IP address');
  return { family, address, port: requirePort('options.port', port), ipv6Only, reusePort };
}

/** Null once it has been taken. */
let handleOf;
let takeHandle;

class BoundSocket {
  #handle;
  #path;

  constructor(options = {}) {
    this.#handle = options?.[GIVEN];
    if (this.#handle) return;
    const place = readPlace(errors.requireObject('options', options));
    this.#handle = newConnection();
    const status = openAt(this.#handle, place);
    if (status < 0) {
      this.close();
      throw addressError(status, 'bind', place.address, place.port);
    }
    if (place.family === UNIX) this.#handle.path = this.#path = place.address;
  }

  static {
    handleOf = (bound) => bound.#handle;
    takeHandle = (bound) => {
      const handle = bound.#own();
      bound.#handle = null;
      return handle;
    };
  }

  #own() {
    if (this.#handle) return this.#handle;
    const message = 'The bound socket has already been adopted by a server or socket';
    throw errors.error('ERR_SOCKET_HANDLE_ADOPTED', message);
  }

  get isPipe() {
    return this.#path !== undefined;
  }

  address() {
    return this.#own().address() ?? this.#path;
  }

  fd() {
    return this.#own().fd;
  }

  close() {
    takeHandle(this).close();
  }

  [Symbol.dispose]() {
    if (this.#handle) this.close();
  }
}

const wrapHandle = (handle) => new BoundSocket({ [GIVEN]: handle });

module.exports = { BoundSocket, handleOf, takeHandle, wrapHandle };
