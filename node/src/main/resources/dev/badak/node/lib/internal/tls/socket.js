// `tls.TLSSocket`: a socket whose handle encrypts, over another stream that carries the records.
'use strict';

const errors = require('binding/errors');
const { Buffer } = require('buffer');
const { ephemeralKeyInfo, sharedSchemes } = require('internal/tls/algorithms');
const { cipherInfo } = require('internal/tls/ciphers');
const { settingsOf, toNative } = require('internal/tls/context');
const { Handshake, warnOfListeners } = require('internal/tls/handshake');
const { Socket } = require('net');
const process = require('process');

const HANDSHAKE = Symbol('handshake');
const CONNECTING_EVENTS =
  ['lookup', 'connectionAttempt', 'connectionAttemptFailed', 'connectionAttemptTimeout'];
const SMALLEST_FRAGMENT = 512;
const LARGEST_FRAGMENT = 16384;

function ownTransport({ noDelay, keepAlive, keepAliveInitialDelay, blockList, typeOfService }) {
  return new Socket({
    allowHalfOpen: true, noDelay, keepAlive, keepAliveInitialDelay, blockList, typeOfService,
  });
}

function followConnection(socket, transport) {
  socket.connecting = true;
  for (const name of CONNECTING_EVENTS) {
    transport.on(name, (...details) => socket.emit(name, ...details));
  }
  transport.once('connect', () => {
    if (socket.destroyed) return;
    socket.connecting = false;
    socket.emit('connect');
    socket.emit('ready');
    socket._handle?.proceed();
  });
}

/** Until a socket is handed to the program, nobody could be listening for its errors. */
function holdError(problem) {
  this.emit('_tlsError', problem);
}

function TLSSocket(given, settings) {
  if (!(this instanceof TLSSocket)) return new TLSSocket(given, settings);
  const options = { ...settings };
  if (given && (typeof given.pause !== 'function' || typeof given.write !== 'function')) {
    throw errors.invalidType('socket', 'an instance of Duplex', given);
  }
  const transport = given || ownTransport(options);
  const handshake = new Handshake(this, transport, options);
  Object.defineProperty(this, HANDSHAKE, { value: handshake });
  Socket.call(this, {
    handle: handshake.handle,
    allowHalfOpen: given ? given.allowHalfOpen : options.allowHalfOpen,
    highWaterMark: options.highWaterMark,
    onread: given ? undefined : options.onread,
    signal: options.signal,
    manualStart: true,
  });
  this.encrypted = true;
  this.secureConnecting = true;
  this._secureEstablished = false;
  this.servername = null;
  this.alpnProtocol = null;
  this.authorized = false;
  this.authorizationError = null;
  this.server = options.server ?? null;
  this._parent = given instanceof Socket ? given : null;
  if (options.session) this.setSession(options.session);
  this.on('error', holdError);
  warnOfListeners(this, ['keylog']);
  if (options.pauseOnConnect) this.pause();
  else this.read(0);
  if (transport instanceof Socket && transport.pending) followConnection(this, transport);
}
Object.setPrototypeOf(TLSSocket.prototype, Socket.prototype);
Object.setPrototypeOf(TLSSocket, Socket);

/** Gives null once the socket is destroyed. */
function ask(socket, question) {
  return socket._handle ? question(socket._handle.connection) : null;
}

const members = {
  connect(...parameters) {
    const callback = typeof parameters.at(-1) === 'function' ? parameters.pop() : undefined;
    if (callback) this.once('connect', callback);
    this.once('ready', this._start);
    const { transport } = this[HANDSHAKE];
    if (!this.destroyed) this._host = transport.connect(...parameters)._host;
    return this;
  },

  _start() {
    if (this.connecting) this.once('ready', this._start);
    else this[HANDSHAKE].start();
  },

  _releaseControl() {
    this.removeListener('error', holdError);
  },

  _final(callback) {
    if (this._handle) this._handle.finish(!this[HANDSHAKE].isServer, callback);
    else callback();
  },

  get ssl() {
    return this._handle;
  },

  get autoSelectFamilyAttemptedAddresses() {
    return this[HANDSHAKE]?.transport.autoSelectFamilyAttemptedAddresses;
  },

  _getsockname() {
    return this[HANDSHAKE]?.transport._getsockname?.() ?? {};
  },

  _getpeername() {
    return this[HANDSHAKE]?.transport._getpeername?.() ?? {};
  },

  getTypeOfService() {
    return this[HANDSHAKE].transport.getTypeOfService?.() ?? 0;
  },

  renegotiate(options, callback) {
    const handshake = this[HANDSHAKE];
    const { requestCert, rejectUnauthorized } = errors.requireObject('options', options);
    if (callback !== undefined) errors.requireFunction('callback', callback);
    if (this.destroyed) return undefined;
    handshake.requestCert = Boolean(requestCert ?? handshake.requestCert);
    handshake.rejectUnauthorized = Boolean(rejectUnauthorized ?? handshake.rejectUnauthorized);
    try {
      this._handle.connection.renegotiate(handshake.requestCert, handshake.rejectUnauthorized);
    } catch (problem) {
      if (callback) process.nextTick(callback, problem);
      return false;
    }
    if (callback) this.once('secure', () => this.destroyed || callback(null));
    this._handle.proceed();
    return true;
  },

  disableRenegotiation() {
    this[HANDSHAKE].allowsRenegotiation = false;
  },

  setServername(name) {
    errors.requireString('name', name);
    if (this[HANDSHAKE].isServer) {
      throw errors.error('ERR_TLS_SNI_FROM_SERVER',
        'Cannot issue SNI from a TLS server-side socket');
    }
    this[HANDSHAKE].servername = name;
  },

  setSession(session) {
    this[HANDSHAKE].session = Buffer.from(session, 'latin1');
  },

  setKeyCert(context) {
    this[HANDSHAKE].credentials = toNative(context);
  },

  setMaxSendFragment(size) {
    errors.requireInteger('size', size, -(2 ** 31), 2 ** 31 - 1);
    const isValid = size >= SMALLEST_FRAGMENT && size <= LARGEST_FRAGMENT;
    if (isValid) this._handle?.connection.setRecordSize(size);
    return isValid;
  },

  exportKeyingMaterial(length, label, context) {
    errors.requireInteger('length', length, 1, 2 ** 32 - 1);
    errors.requireString('label', label);
    return this[HANDSHAKE].handle.connection.exportKeyingMaterial(length, label, context);
  },

  getSession() {
    return ask(this, () => this[HANDSHAKE].session);
  },

  isSessionReused() {
    return ask(this, (connection) => connection.terms()?.isResumed ?? false);
  },

  getProtocol() {
    return ask(this, (connection) => connection.terms()?.version ?? 'unknown');
  },

  getCipher() {
    return ask(this, (connection) => connection.terms() && cipherInfo(connection.terms().suite));
  },

  getEphemeralKeyInfo() {
    if (this[HANDSHAKE].isServer) return null;
    return ask(this, (connection) => ephemeralKeyInfo(connection.greeting()));
  },

  getSharedSigalgs() {
    const { schemes } = settingsOf(this[HANDSHAKE].context);
    return ask(this, (connection) => sharedSchemes(connection.greeting().schemes, schemes));
  },

  getPeerCertificate(isDetailed) {
    return ask(this, (connection) => connection.peerCertificate(isDetailed === true));
  },

  getCertificate() {
    return ask(this, (connection) => connection.localCertificate());
  },

  getPeerX509Certificate() {
    return this._handle?.connection.x509(true);
  },

  getX509Certificate() {
    return this._handle?.connection.x509(false);
  },
};
Object.defineProperties(TLSSocket.prototype, Object.getOwnPropertyDescriptors(members));

for (const name of ['getFinished', 'getPeerFinished', 'getTLSTicket', 'enableTrace']) {
  TLSSocket.prototype[name] = function () {
    throw errors.unsupported(`tlsSocket.${name}`);
  };
}

for (const name of ['setNoDelay', 'setKeepAlive', 'setTypeOfService']) {
  TLSSocket.prototype[name] = function (...values) {
    this[HANDSHAKE].transport[name]?.(...values);
    return this;
  };
}

/** Whether a server asks its client for a certificate, which a renegotiation may change. */
function demandsOf(socket) {
  const { requestCert, rejectUnauthorized } = socket[HANDSHAKE];
  return { requestCert, rejectUnauthorized };
}

module.exports = { TLSSocket, demandsOf };
