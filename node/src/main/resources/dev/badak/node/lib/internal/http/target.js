// Reads the arguments of a request: where it goes, through which agent, and with which headers.
'use strict';

const { invalidType, outOfRange, requireNumber, typeError } = require('binding/errors');
const wire = require('binding/http');
const { Buffer } = require('buffer');

function isUrl(value) {
  // The result of `url.parse` has `auth` and `path`, and is already in the form of options.
  return !!(value?.href && value.protocol) && value.auth === undefined && value.path === undefined;
}

/** Of `(url, options, callback)`, each may be left out. The options are a copy. */
function readArguments(first, second, third) {
  if (typeof first === 'function') return [{}, first];
  const url = typeof first === 'string' ? new URL(first) : first;
  const base = isUrl(url) ? require('url').urlToHttpOptions(url) : url;
  return typeof second === 'function' ? [{ ...base }, second] : [{ ...base, ...second }, third];
}

function agentFor({ agent, createConnection }, usual) {
  if (agent === false) return new usual.constructor();
  if (agent === undefined || agent === null) {
    return typeof createConnection === 'function' ? agent : usual;
  }
  if (typeof agent.addRequest === 'function') return agent;
  throw invalidType('options.agent', 'one of Agent-like Object, undefined, or false', agent);
}

function protocolFor(options, agent, usualAgent) {
  const protocol = options.protocol || usualAgent.protocol;
  const expected = agent?.protocol || usualAgent.protocol;
  if (protocol === expected) return protocol;
  throw typeError(
      'ERR_INVALID_PROTOCOL', `Protocol "${protocol}" not supported. Expected "${expected}"`);
}

function hostIn(options, name) {
  const host = options[name];
  if (host === undefined || host === null || typeof host === 'string') return host;
  throw invalidType(`options.${name}`, 'of type string or one of undefined or null', host);
}

function methodIn({ method }) {
  if (method === undefined || method === null || method === '') return 'GET';
  if (typeof method !== 'string') throw invalidType('options.method', 'of type string', method);
  wire.checkToken(method, 'Method');
  return method.toUpperCase();
}

function requirePath(path) {
  if (!/[^!-\xff]/.test(path)) return path;
  throw typeError('ERR_UNESCAPED_CHARACTERS', 'Request path contains unescaped characters');
}

function requireTimeout(name, milliseconds) {
  if (requireNumber(name, milliseconds) >= 0 && milliseconds < Infinity) return milliseconds;
  throw outOfRange(name, 'a non-negative finite number', milliseconds);
}

/** A host as it stands before a port, which for IPv6 is in brackets. */
function bracketed(host) {
  return host.indexOf(':') !== host.lastIndexOf(':') && host[0] !== '[' ? `[${host}]` : host;
}

function basicCredentials(userAndPassword) {
  return `Basic ${Buffer.from(userAndPassword).toString('base64')}`;
}

/** Sets the program's headers, and then those that it has left to us. */
function setInitialHeaders(request, options, defaultPort) {
  const { headers, host, port, auth, setDefaultHeaders = true } = options;
  const { setHost = setDefaultHeaders } = options;
  for (const name of Object.keys(headers ?? {})) request.setHeader(name, headers[name]);
  if (setHost && !request.getHeader('host')) {
    const authority = Number(port) === defaultPort ? bracketed(host) : `${bracketed(host)}:${port}`;
    request.setHeader('Host', request.method === 'CONNECT' && options.path || authority);
  }
  if (auth && !request.getHeader('authorization')) {
    request.setHeader('Authorization', basicCredentials(auth));
  }
}

module.exports = {
  agentFor, basicCredentials, bracketed, hostIn, methodIn, protocolFor, readArguments, requirePath,
  requireTimeout, setInitialHeaders,
};
