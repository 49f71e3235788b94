// https.Agent: connects with TLS, and remembers sessions so that later handshakes are short.
'use strict';

const { Agent: PlainAgent } = require('internal/http/agent');
const { inherit } = require('internal/stream/base');

/** A socket serves only requests that agree on all of these. */
const IDENTITY = `ca cert clientCertEngine ciphers key pfx rejectUnauthorized servername minVersion
  maxVersion secureProtocol crl honorCipherOrder ecdhCurve dhparam secureOptions sessionIdContext
  sigalgs privateKeyIdentifier privateKeyEngine`.split(/\s+/);

/** Options that decide what is trusted but cannot be spelt out. Each object gets a number. */
const OPAQUE = ['checkServerIdentity', 'secureContext'];
const numbers = new WeakMap();
let lastNumber = 0;

const SESSIONS = Symbol('sessions');

function Agent(options) {
  if (!(this instanceof Agent)) return new Agent(options);
  const { defaultPort, protocol, maxCachedSessions } = options ?? {};
  PlainAgent.call(
      this, { ...options, defaultPort: defaultPort ?? 443, protocol: protocol ?? 'https:' });
  this.maxCachedSessions = maxCachedSessions ?? 100;
  this[SESSIONS] = new Map();
}
inherit(Agent, PlainAgent);

/** Keys and archives may come as objects with a passphrase, which all look alike as strings. */
function spell(value) {
  if (Array.isArray(value)) return value.map(spell).join();
  const wrapped = value?.pem ?? value?.buf;
  return wrapped ? `${wrapped}:${value.passphrase}` : `${value ?? ''}`;
}

function partOfName(options, name) {
  const value = options[name];
  if (name === 'servername' && value === options.host) return '';
  return name === 'sigalgs' && value ? JSON.stringify(value) : spell(value);
}

function numberOf(object) {
  if (!numbers.has(object)) numbers.set(object, ++lastNumber);
  return numbers.get(object);
}

/** The forms are `(options)`, `(port, options)` and `(port, host, options)`. */
function optionsOf(values) {
  const [port, host] = values;
  const options = { ...values.find(value => typeof value === 'object' && value !== null) };
  if (typeof port === 'number') options.port = port;
  if (typeof host === 'string') options.host = host;
  return options;
}

function connect(agent, options) {
  const key = options._agentKey;
  if (!key) return require('tls').connect(options);
  const socket = require('tls').connect({ session: agent._getSession(key), ...options });
  socket.on('session', session => agent._cacheSession(key, session));
  socket.once('close', hadError => hadError && agent._evictSession(key));
  return socket;
}

Object.assign(Agent.prototype, {
  /** Through a proxy, the socket comes later, by the callback. */
  createConnection(...values) {
    const options = optionsOf(values);
    const callback = values.at(-1);
    if (!this._proxy?.serves(options)) return connect(this, options);
    this._proxy.tunnel(options, (failure, socket) => {
      if (failure) callback(failure);
      else callback(null, connect(this, { ...options, socket }));
    });
  },

  getName(options = {}) {
    const parts = IDENTITY.map(name => partOfName(options, name));
    for (const name of OPAQUE) {
      const value = options[name];
      if (Object(value) === value && value !== this.options[name]) parts.push(numberOf(value));
    }
    return `${PlainAgent.prototype.getName.call(this, options)}:${parts.join(':')}`;
  },

  _getSession(key) {
    return this[SESSIONS].get(key);
  },

  _cacheSession(key, session) {
    const sessions = this[SESSIONS];
    sessions.set(key, session);
    if (sessions.size > this.maxCachedSessions) sessions.delete(sessions.keys().next().value);
  },

  _evictSession(key) {
    this[SESSIONS].delete(key);
  },
});

module.exports = { Agent };
