// The proxies that HTTP_PROXY, HTTPS_PROXY and NO_PROXY describe. A plain request goes to the proxy
// with a whole URL as its target; a secure one goes through a tunnel that the proxy opens.
'use strict';

const { error, invalidValue } = require('binding/errors');
const { basicCredentials, bracketed } = require('internal/http/target');
const net = require('net');

function toNumber(ipv4) {
  return ipv4.split('.').reduce((sum, octet) => sum * 256 + Number(octet), 0);
}

/** Whether an entry of NO_PROXY covers a host. */
function covers(entry, host, port) {
  if (entry === '*' || entry === host || entry === `${bracketed(host)}:${port}`) return true;
  if (/^\*?\./.test(entry)) {
    const suffix = entry.slice(entry.indexOf('.'));
    return host.endsWith(suffix) || (entry === suffix && host === suffix.slice(1));
  }
  const [first, last] = entry.split('-');
  if (![first, last, host].every(address => net.isIPv4(address))) return false;
  return toNumber(first) <= toNumber(host) && toNumber(host) <= toNumber(last);
}

class Proxy {
  constructor(url, exceptions, isTunnel) {
    const { hostname, port, auth } = require('url').urlToHttpOptions(url);
    this.isSecure = url.protocol === 'https:';
    this.host = hostname;
    this.port = port ?? (this.isSecure ? 443 : 80);
    this.fields = auth ? [['proxy-authorization', basicCredentials(auth)]] : [];
    this.exceptions = exceptions.toLowerCase().split(',').map(entry => entry.trim());
    this.isTunnel = isTunnel;
  }

  serves(options) {
    if (typeof options !== 'object' || options.socketPath) return false;
    const host = (options.host ?? 'localhost').toLowerCase();
    return !this.exceptions.some(entry => covers(entry, host, options.port));
  }

  /** Makes a plain request fit for the proxy. Returns the headers to add, as pairs. */
  redirect(request, options) {
    if (this.isTunnel || !this.serves(options) || request.method === 'CONNECT') return [];
    const { origin } = new URL(`http://${bracketed(options.host)}:${options.port}`);
    if (request.path[0] === '/') {
      request.path = origin + request.path;
    } else if (request.path !== '*' && URL.parse(request.path)?.origin !== origin) {
      throw invalidValue('options.path', request.path, 'must name the host of the request');
    }
    return [...this.fields, ['proxy-connection', request.shouldKeepAlive ? 'keep-alive' : 'close']];
  }

  /** None of what the program asked of TLS is meant for the proxy. */
  connect({ timeout, lookup, localAddress, family }) {
    const { host, port } = this;
    const options = { host, port, timeout, lookup, localAddress, family, noDelay: true };
    if (!this.isSecure) return net.connect(options);
    return require('tls').connect({ ...options, servername: net.isIP(host) ? undefined : host });
  }

  tunnel(options, callback) {
    const path = `${bracketed(options.host)}:${options.port}`;
    const failure = (problem, details) => Object.assign(
        error('ERR_PROXY_TUNNEL', `Failed to establish tunnel to ${path}: ${problem}`), details);
    const request = require('http').request({
      method: 'CONNECT',
      path,
      protocol: require('http').globalAgent.protocol,
      headers: Object.fromEntries(this.fields),
      timeout: options.timeout,
      createConnection: () => this.connect(options),
    });
    request.removeHeader('connection');
    request.on('error', callback);
    request.on('timeout', () => request.destroy(
        failure(`timed out after ${options.timeout}ms`, { proxyTunnelTimeout: options.timeout })));
    request.on('connect', ({ statusCode, statusMessage, httpVersion }, socket, head) => {
      if (statusCode < 200 || statusCode > 299) {
        socket.destroy();
        callback(failure(`HTTP/${httpVersion} ${statusCode} ${statusMessage}`, { statusCode }));
        return;
      }
      socket.setTimeout(0);
      if (head.length > 0) socket.unshift(head);
      callback(null, socket);
    });
    request.end();
  }
}

/** The proxy that some variables name for a protocol, or null. */
function proxyFor(protocol, variables) {
  const setting = name => variables[name] || variables[name.toUpperCase()] || '';
  const text = setting(protocol === 'https:' ? 'https_proxy' : 'http_proxy');
  const isOfOurKind = /^https?:/i.test(text);
  if (/[\r\n]/.test(text) || (isOfOurKind && !URL.canParse(text))) {
    // The text may hold a password, so it stays out of the message.
    throw error('ERR_PROXY_INVALID_CONFIG', `Invalid proxy URL for ${protocol}`);
  }
  return isOfOurKind ? new Proxy(new URL(text), setting('no_proxy'), protocol === 'https:') : null;
}

module.exports = { proxyFor };
