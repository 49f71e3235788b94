// `tls.Server`: a `net.Server` that shakes hands with each connection before announcing it.
'use strict';

const errors = require('binding/errors');
const { captureRejectionSymbol } = require('events');
const { convertALPNProtocols } = require('internal/tls/alpn');
const { refuseTicketKeys, requireUsable, toNative } = require('internal/tls/context');
const { checkCallbacks, warnOfListeners } = require('internal/tls/handshake');
const { TLSSocket, demandsOf } = require('internal/tls/socket');
const net = require('net');
const { clearTimeout, setTimeout } = require('timers');
const tls = require('tls');

const STATE = Symbol('tls');
const DEFAULT_HANDSHAKE_TIMEOUT = 120_000;

function Server(given, listener) {
  if (!(this instanceof Server)) return new Server(given, listener);
  if (typeof given === 'function') return Server.call(this, {}, given);
  const options = errors.requireObject('options', given ?? {});
  checkCallbacks(options);
  const { handshakeTimeout, SNICallback, pauseOnConnect } = options;
  this[STATE] = {
    timeout: errors.requireNumber('options.handshakeTimeout',
      handshakeTimeout || DEFAULT_HANDSHAKE_TIMEOUT),
    /** Pairs of a pattern of names and its context. */
    named: [],
    context: null,
    SNICallback,
    pauseOnConnect,
    highWaterMark: options.highWaterMark,
  };
  this.requestCert = options.requestCert === true;
  this.rejectUnauthorized = options.rejectUnauthorized !== false;
  this.ALPNCallback = options.ALPNCallback;
  convertALPNProtocols(options.ALPNProtocols, this);
  this.setSecureContext(options);
  net.Server.call(this, options, secure);
  warnOfListeners(this, ['keylog', 'newSession', 'resumeSession', 'OCSPRequest']);
  if (listener) this.on('secureConnection', listener);
}
Object.setPrototypeOf(Server.prototype, net.Server.prototype);
Object.setPrototypeOf(Server, net.Server);

/** Whether the client's certificate, if one was asked for, lets it in. */
function admits(socket) {
  const { requestCert, rejectUnauthorized } = demandsOf(socket);
  if (!requestCert) return true;
  const problem = socket.ssl.verifyError();
  socket.authorized = problem === null;
  socket.authorizationError = problem?.code ?? null;
  return socket.authorized || !rejectUnauthorized;
}

function secure(transport) {
  const { timeout, named, context, SNICallback, pauseOnConnect, highWaterMark } = this[STATE];
  const byName = (name, done) => done(null, named.findLast(([pattern]) => pattern.test(name))?.[1]);
  const socket = new TLSSocket(transport, {
    isServer: true,
    server: this,
    secureContext: context,
    requestCert: this.requestCert,
    rejectUnauthorized: this.rejectUnauthorized,
    ALPNProtocols: this.ALPNProtocols,
    ALPNCallback: this.ALPNCallback,
    SNICallback: SNICallback || byName,
    pauseOnConnect,
    highWaterMark,
  });
  // The limit is on the whole handshake, so that a client cannot stretch it byte by byte.
  const timer = setTimeout(() => {
    socket.destroy(errors.error('ERR_TLS_HANDSHAKE_TIMEOUT', 'TLS handshake timeout'));
  }, Math.min(timeout, 2 ** 31 - 1)).unref();
  let isPending = true;
  const settle = (event, ...details) => {
    if (!isPending) return;
    isPending = false;
    clearTimeout(timer);
    this.emit(event, ...details, socket);
  };
  socket.on('_tlsError', (problem) => settle('tlsClientError', problem));
  socket.once('end', () => isPending && socket.destroy());
  socket.once('close', () => isPending &&
    settle('tlsClientError', Object.assign(new Error('socket hang up'), { code: 'ECONNRESET' })));
  socket.on('secure', () => {
    if (!admits(socket)) {
      socket.destroy();
      return;
    }
    socket.secureConnecting = false;
    socket._releaseControl();
    settle('secureConnection');
  });
}

Object.assign(Server.prototype, {
  setSecureContext(options) {
    const { honorCipherOrder = true } = errors.requireObject('options', options);
    // An option may be inherited, so the object is extended rather than copied.
    const { context } = tls.createSecureContext({ __proto__: options, honorCipherOrder });
    this[STATE].context = requireUsable(context);
  },

  addContext(servername, context) {
    if (!servername) {
      throw errors.error('ERR_TLS_REQUIRED_SERVER_NAME',
        '"servername" is required parameter for Server.addContext');
    }
    const source = servername.split('*').map(RegExp.escape).join('[^.]*');
    const pattern = new RegExp(`^${source}$`, 'i');
    const state = this[STATE];
    // Renewing a certificate must not keep the old one for ever.
    state.named = state.named.filter(([known]) => known.source !== pattern.source);
    state.named.push([pattern, toNative(context)]);
  },

  getTicketKeys() {
    throw errors.unsupported('reading TLS ticket keys');
  },

  setTicketKeys(keys) {
    refuseTicketKeys('keys', keys);
  },

  [captureRejectionSymbol](problem, event, ...details) {
    if (event === 'secureConnection') details[0].destroy(problem);
    else net.Server.prototype[captureRejectionSymbol].call(this, problem, event, ...details);
  },
});

function createServer(options, listener) {
  return new Server(options, listener);
}

module.exports = { Server, createServer };
