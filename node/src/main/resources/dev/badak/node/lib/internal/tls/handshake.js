// What a TLS socket decides during a handshake, on either side, and the events that it emits then.
'use strict';

const errors = require('binding/errors');
const binding = require('binding/tls');
const { Buffer } = require('buffer');
const { chooseProtocol, protocolNames, refuseBothForms } = require('internal/tls/alpn');
const { nativeOf, requireUsable, settingsOf } = require('internal/tls/context');
const { TlsHandle } = require('internal/tls/handle');
const process = require('process');
const tls = require('tls');

/** The sessions themselves stay in the JDK. What a program holds is a key to them, and a count. */
const SESSION_KEY_LENGTH = 36;

function optionalFunction(name, value) {
  return value ? errors.requireFunction(`options.${name}`, value) : undefined;
}

/** Checks the options that both a server and a socket take. */
function checkCallbacks(options) {
  refuseBothForms(options);
  optionalFunction('SNICallback', options.SNICallback);
  optionalFunction('ALPNCallback', options.ALPNCallback);
  if (optionalFunction('pskCallback', options.pskCallback)) {
    throw errors.unsupported('TLS with pre-shared keys');
  }
  if (errors.requireBoolean('options.enableTrace', options.enableTrace ?? false)) {
    throw errors.unsupported('tracing TLS packets');
  }
}

function contextOf(options) {
  const context = nativeOf(options.secureContext || tls.createSecureContext(options));
  if (context !== undefined) return context;
  throw errors.typeError('ERR_TLS_INVALID_CONTEXT', 'context must be a SecureContext');
}

class Handshake {
  /** The context whose certificates a server shows, and whose authorities it trusts. */
  credentials;
  servername = '';
  sessionKey = null;
  #sessionCount = 0;
  #renegotiations = [];
  #hasStarted = false;

  constructor(socket, transport, options) {
    checkCallbacks(options);
    this.socket = socket;
    this.transport = transport;
    this.options = options;
    this.isServer = Boolean(options.isServer);
    this.requestCert = Boolean(options.requestCert);
    this.rejectUnauthorized = Boolean(options.rejectUnauthorized);
    this.protocols = protocolNames(options.ALPNProtocols);
    this.context = this.credentials = contextOf(options);
    this.allowsRenegotiation = settingsOf(this.context).allowsRenegotiation;
    this.handle = new TlsHandle(socket, transport, this.isServer, (event) => this.#handle(event));
  }

  #handle(event) {
    switch (event) {
      case 'write': return this.start();
      case 'hello': return this.#greet();
      case 'secure': return this.#finish();
      case 'renegotiation': return this.#admitRenegotiation();
      default:
        // Before TLS 1.3, the session is the one that the handshake itself made.
        if (this.socket.getProtocol() === 'TLSv1.3') this.#sessionCount++;
        return this.socket.emit('session', this.session);
    }
  }

  get session() {
    if (this.isServer || !this.socket._secureEstablished) return undefined;
    return Buffer.from(`${this.sessionKey}:${this.#sessionCount}`, 'latin1');
  }

  /** A session from elsewhere is the key to nothing, and so leads to a full handshake. */
  set session(bytes) {
    const text = bytes.toString('latin1');
    if (!this.#hasStarted && /^[\da-f-]{36}:\d+$/.test(text)) {
      this.sessionKey = text.slice(0, SESSION_KEY_LENGTH);
    }
  }

  start() {
    if (this.isServer || this.#hasStarted || this.socket.connecting) return;
    this.#hasStarted = true;
    this.sessionKey ??= binding.newSessionKey();
    this.handle.proceed((connection) => {
      requireUsable(this.context);
      const { context, servername, protocols, sessionKey } = this;
      connection.connect(context, servername, protocols, `${sessionKey}:${servername}`);
    });
  }

  #greet() {
    const { socket, handle } = this;
    const greeting = handle.connection.greeting();
    const { SNICallback } = this.options;
    socket.servername = greeting.servername;
    if (!SNICallback || !greeting.servername) return this.#accept(greeting);
    let isAnswered = false;
    handle.wait();
    const answer = (problem, chosen) => {
      if (isAnswered) {
        socket.destroy(errors.error('ERR_MULTIPLE_CALLBACK', 'Callback called multiple times'));
      } else if (problem) {
        socket.destroy(problem);
      } else if (chosen && nativeOf(chosen) === undefined) {
        socket.destroy(new TypeError('Invalid SNI context'));
      } else {
        isAnswered = true;
        this.credentials = nativeOf(chosen) ?? this.context;
        this.#accept(greeting);
      }
    };
    try {
      SNICallback.call(socket, greeting.servername, answer);
    } catch (problem) {
      // A stranger's choice of name must not end the server.
      if (isAnswered) throw problem;
      socket.destroy(problem);
    }
  }

  #accept(greeting) {
    this.handle.proceed((connection) => {
      requireUsable(this.context);
      const protocol =
        chooseProtocol(this.socket, this.options.ALPNCallback, this.protocols, greeting);
      connection.accept(
        this.context, this.credentials, protocol, this.requestCert, this.rejectUnauthorized);
    });
  }

  #finish() {
    const { socket, handle: { connection } } = this;
    socket.alpnProtocol = connection.terms().protocol;
    socket.servername ??= this.servername || false;
    socket._secureEstablished = true;
    if (this.options.requestOCSP && !this.isServer) {
      socket.emit('OCSPResponse', connection.stapledResponse());
    }
    if (!socket.destroyed) socket.emit('secure');
  }

  /** A renegotiation costs a server far more than it costs the client that asks for it. */
  #admitRenegotiation() {
    const now = process.uptime();
    this.#renegotiations =
      [...this.#renegotiations.filter((time) => now - time < tls.CLIENT_RENEG_WINDOW), now];
    if (!this.allowsRenegotiation) {
      this.socket.destroy(errors.error('ERR_TLS_RENEGOTIATION_DISABLED',
        'TLS session renegotiation disabled for this socket'));
    } else if (this.isServer && this.#renegotiations.length > tls.CLIENT_RENEG_LIMIT) {
      this.socket.destroy(
        errors.error('ERR_TLS_SESSION_ATTACK', 'TLS session renegotiation attack detected'));
    }
  }
}

/** For events that can never come. Listening is often optional, so it is not made an error. */
function warnOfListeners(emitter, names) {
  emitter.on('newListener', (name) => {
    if (!names.includes(name)) return;
    process.emitWarning(`Badak never emits the TLS event '${name}'`, { code: 'ERR_NOT_SUPPORTED' });
  });
}

module.exports = { Handshake, checkCallbacks, warnOfListeners };
