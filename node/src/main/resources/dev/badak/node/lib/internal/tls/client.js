// `tls.connect`: opens a socket, and checks the server's chain and name before any data is sent.
'use strict';

const errors = require('binding/errors');
const { normalize } = require('internal/net/arguments');
const { TLSSocket } = require('internal/tls/socket');
const { isIP } = require('net');
const process = require('process');
const tls = require('tls');

let hasWarned = false;

function isLaxByDefault() {
  if (process.env.NODE_TLS_REJECT_UNAUTHORIZED !== '0') return false;
  if (!hasWarned) {
    hasWarned = true;
    process.emitWarning("Setting the NODE_TLS_REJECT_UNAUTHORIZED environment variable to '0' " +
      'makes TLS connections and HTTPS requests insecure by disabling certificate verification.');
  }
  return true;
}

const isObject = (value) => typeof value === 'object' && value !== null;

function optionsOf(parameters) {
  const [place] = normalize(parameters);
  const options = {
    ciphers: tls.DEFAULT_CIPHERS,
    checkServerIdentity: tls.checkServerIdentity,
    minDHSize: 1024,
    ...place,
    ...parameters.slice(1, 3).find(isObject),
  };
  const isLax = isLaxByDefault() && !('rejectUnauthorized' in options);
  options.rejectUnauthorized = options.rejectUnauthorized !== false && !isLax;
  errors.requireFunction('options.checkServerIdentity', options.checkServerIdentity);
  if (!(errors.requireNumber('options.minDHSize', options.minDHSize) >= 1)) {
    throw errors.outOfRange('options.minDHSize', '>= 1', options.minDHSize);
  }
  if (options.servername && isIP(options.servername)) {
    throw errors.invalidValue('options.servername', options.servername,
      'is invalid: the TLS ServerName may not be an IP address');
  }
  return options;
}

function distrustOf(socket, options) {
  const host = options.servername || options.host || options.socket?._host || 'localhost';
  return socket.ssl.verifyError() ??
    options.checkServerIdentity(host, socket.getPeerCertificate(true));
}

function judge(socket, options) {
  const { type, size } = socket.getEphemeralKeyInfo();
  if (type === 'DH' && size < options.minDHSize) {
    socket.destroy(errors.error('ERR_TLS_DH_PARAM_SIZE',
      `DH parameter size ${size} is less than ${options.minDHSize}`));
    return;
  }
  let problem;
  try {
    problem = distrustOf(socket, options);
  } catch (thrown) {
    // A check that could not be made has not been passed.
    socket.destroy();
    throw thrown;
  }
  socket.authorized = !problem;
  if (problem) socket.authorizationError = problem.code || problem.message;
  if (problem && options.rejectUnauthorized) {
    socket.destroy(problem);
    return;
  }
  socket.secureConnecting = false;
  socket.emit('secureConnect');
}

function failEarlyEnd(socket, { path, host, port, localAddress }) {
  if (socket._secureEstablished) return;
  const problem = new Error(
    'Client network socket disconnected before secure TLS connection was established');
  socket.destroy(Object.assign(problem, { code: 'ECONNRESET', path, host, port, localAddress }));
}

function connect(...parameters) {
  const options = optionsOf(parameters);
  const secureContext = options.secureContext || tls.createSecureContext(options);
  const socket = new TLSSocket(options.socket, { ...options, secureContext, isServer: false });
  socket._releaseControl();
  socket.on('secure', () => judge(socket, options));
  socket.prependOnceListener('end', () => failEarlyEnd(socket, options));
  if (typeof parameters.at(-1) === 'function') socket.once('secureConnect', parameters.at(-1));
  if (options.servername) socket.setServername(options.servername);
  if (options.socket) {
    socket._start();
  } else {
    if (options.timeout) socket.setTimeout(options.timeout);
    socket.connect({ ...options, timeout: undefined, signal: undefined, onread: undefined });
  }
  return socket;
}

module.exports = { connect };
