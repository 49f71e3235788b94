// `url.parse` and its class: a lenient reading of URLs that is older than the standard.
'use strict';

const errors = require('binding/errors');
const { nameToAscii } = require('binding/url');
const { invalidUrl } = require('internal/url/url');

const FIELDS = [
  'protocol', 'slashes', 'auth', 'host', 'port', 'hostname', 'hash', 'search', 'query', 'pathname',
  'path', 'href',
];

/** The schemes that are always written with two slashes. */
const SLASHED = /^(?:https?|ftp|gopher|file|wss?):?$/;
const LONGEST_HOSTNAME = 255;

const percent = (character) =>
  `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;

function Url() {
  for (const field of FIELDS) this[field] = null;
}

function cleanHostname(name, input) {
  if (name.length > LONGEST_HOSTNAME || name === '') return '';
  if (name.startsWith('[') && name.endsWith(']')) {
    if (/[\0\t\n\r #%/<>?@\\^|]/.test(name)) throw invalidUrl(input);
    return name.toLowerCase();
  }
  if (name.includes(':')) throw errors.invalidValue('url', input, 'Invalid port in url');
  const ascii = nameToAscii(name);
  // A character that turns into a delimiter would make the host another one.
  if (ascii === '' || /[\0\t\n\r #%/:<>?@[\\\]^|]/.test(ascii)) throw invalidUrl(input);
  return ascii;
}

/** Takes the user and the host from the start of the text, and returns the rest. */
function readAuthority(url, text, input) {
  const whole = /^[^/?#]*/.exec(text)[0];
  const authority = whole.replace(/[\t\n\r]/g, '');
  const at = authority.lastIndexOf('@');
  if (at >= 0) url.auth = decodeURIComponent(authority.slice(0, at));
  const [, place, stray] = /^([^ "%';<>\\^`{|}]*)(.*)$/s.exec(authority.slice(at + 1));
  url.host = place;
  url.parseHost();
  const name = cleanHostname(url.hostname ?? '', input);
  url.host = url.port ? `${name}:${url.port}` : name;
  url.hostname = name.startsWith('[') ? name.slice(1, -1) : name;
  const rest = stray + text.slice(whole.length);
  return name.startsWith('[') && !rest.startsWith('/') ? `/${rest}` : rest;
}

function readTail(url, text, parsesQuery) {
  const [, pathname, search = null, hash = null] = /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(text);
  const query = search?.slice(1) ?? null;
  url.hash = hash;
  url.search = search;
  url.query = parsesQuery ? require('querystring').parse(query) : query;
  url.pathname = pathname || (url.hostname && SLASHED.test(url.protocol) ? '/' : null);
  if (url.pathname || search) url.path = `${url.pathname ?? ''}${search ?? ''}`;
}

Url.prototype.parse = function parse(input, parsesQuery, slashesDenoteHost) {
  let rest = errors.requireString('url', input)
    .replace(/^[\0- \xa0\ufeff]+/, '')
    .replace(/(?<![\0- \xa0\ufeff])[\0- \xa0\ufeff]+$/, '')
    .replace(/^[^?#]*/, (start) => start.replaceAll('\\', '/'));
  if (!slashesDenoteHost && /^\/(?!\/\/)[^#@\s]*$/.test(rest)) {
    readTail(this, rest, parsesQuery);
    this.href = rest;
    return this;
  }
  this.protocol = /^[a-z0-9.+-]+:/i.exec(rest)?.[0].toLowerCase() ?? null;
  rest = rest.slice(this.protocol?.length ?? 0);
  if (this.protocol !== 'javascript:') {
    const mayHaveHost = slashesDenoteHost || this.protocol || /^\/\/[^@/]+@[^@/]/.test(rest);
    if (mayHaveHost && rest.startsWith('//')) {
      this.slashes = true;
      rest = readAuthority(this, rest.slice(2), input);
    } else if (this.protocol && !SLASHED.test(this.protocol)) {
      rest = readAuthority(this, rest, input);
    }
    rest = rest.replace(/[\t\n\r "'<>\\^`{|}]/g, percent);
  }
  readTail(this, rest, parsesQuery);
  this.href = this.format();
  return this;
};

Url.prototype.parseHost = function parseHost() {
  const [, name, port] = /^(.*?)(?::(\d*))?$/s.exec(this.host);
  if (port) this.port = port;
  if (name) this.hostname = name;
};

function formatAuthority({ auth, host, hostname, port }) {
  const user = auth ? `${encodeURIComponent(auth).replaceAll('%3A', ':')}@` : '';
  if (host) return user + host;
  if (!hostname) return '';
  const name = hostname.includes(':') && !hostname.startsWith('[') ? `[${hostname}]` : hostname;
  return port ? `${user}${name}:${port}` : user + name;
}

const withMark = (mark, text) => (!text || text[0] === mark ? text : mark + text);

function formatParts(url) {
  const protocol = url.protocol ? url.protocol.replace(/:?$/, ':') : '';
  let authority = formatAuthority(url);
  let pathname = `${url.pathname || ''}`.replace(/[#?]/g, percent);
  if (url.slashes || (authority && SLASHED.test(protocol))) {
    pathname = withMark('/', pathname);
    authority = `//${authority}`;
  } else if (protocol === 'file:') {
    authority = '//';
  }
  const hasQuery = typeof url.query === 'object' && url.query !== null;
  const search = url.search || (hasQuery ? require('querystring').stringify(url.query) : '');
  const tail = withMark('?', search.replaceAll('#', '%23')) + withMark('#', url.hash || '');
  return protocol + authority + pathname + tail;
}

Url.prototype.format = function format() {
  return formatParts(this);
};

Url.prototype.resolve = function resolve(relative) {
  return this.resolveObject(parse(relative, false, true)).format();
};

Url.prototype.resolveObject = function resolveObject(relative) {
  const target = typeof relative === 'string' ? parse(relative, false, true) : relative;
  const href = require('internal/url/resolve').resolve(this.format(), formatParts(target), SLASHED);
  return parse(href, false, true);
};

function parse(input, parsesQuery, slashesDenoteHost) {
  return input instanceof Url ? input : new Url().parse(input, parsesQuery, slashesDenoteHost);
}

module.exports = { Url, formatParts, parse };
