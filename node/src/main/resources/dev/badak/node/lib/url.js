// The module `url`. The legacy API is in internal/url/legacy.
'use strict';

const errors = require('binding/errors');
const { isCalledByPackage } = require('binding/inspect');
const urls = require('binding/url');
const { URL } = require('internal/url/url');
const { URLSearchParams } = require('internal/url/search_params');
const { Url, formatParts, parse: parseLegacy } = require('internal/url/legacy');
const { declareMissing } = require('internal/missing');
const { requireArguments } = require('internal/web/interface');

let hasWarned = false;

function parse(input, parsesQuery, slashesDenoteHost) {
  if (!hasWarned && !isCalledByPackage(parse)) {
    hasWarned = true;
    process.emitWarning('`url.parse()` follows no standard, and misreads some URLs: use `URL`',
      'DeprecationWarning', 'DEP0169');
  }
  return parseLegacy(input, parsesQuery, slashesDenoteHost);
}

function domainToASCII(domain) {
  requireArguments(arguments.length, 'domain');
  const record = urls.parse('ws://.');
  urls.write(record, 'hostname', domain);
  const host = urls.read(record, 'hostname');
  return host === '.' && `${domain}` !== '.' ? '' : host;
}

function domainToUnicode(domain) {
  requireArguments(arguments.length, 'domain');
  return urls.nameToUnicode(domainToASCII(domain));
}

function formatModern(url, options) {
  const { auth, fragment, search, unicode } = errors.requireObject('options', options || {});
  const isDropped = (option) => option !== undefined && option !== null && !option;
  const copy = new URL(url.href);
  if (isDropped(auth)) Object.assign(copy, { username: '', password: '' });
  if (isDropped(fragment)) copy.hash = '';
  if (isDropped(search)) copy.search = '';
  const { href, hostname, username, password } = copy;
  if (!unicode || hostname === '') return href;
  const start = href.indexOf(username || password ? '@' : '//');
  return href.slice(0, start) + href.slice(start).replace(hostname, urls.nameToUnicode);
}

function format(url, options) {
  if (typeof url === 'string') return parseLegacy(url).format();
  if (typeof url !== 'object' || url === null) {
    throw errors.invalidType('urlObject', 'one of type object or string', url);
  }
  return url instanceof URL ? formatModern(url, options) : formatParts(url);
}

function windowsPathToUrl(path) {
  const { win32 } = require('path');
  const plain = path.replace(/^\\\\\?\\UNC\\/, '\\\\').replace(/^\\\\\?\\/, '');
  const toHref = (text) => urls.hrefOfPath(text.replaceAll('\\', '/'));
  if (!plain.startsWith('\\\\')) {
    const resolved = win32.resolve(plain);
    const ending = /[\\/]$/.test(path) && !resolved.endsWith('\\') ? '/' : '';
    return new URL(toHref(`/${resolved}${ending}`));
  }
  const [, server, rest] = /^\\\\([^\\]*)(.*)$/s.exec(plain);
  if (rest === '') throw errors.invalidValue('path', path, 'Missing UNC resource path');
  if (server === '') throw errors.invalidValue('path', path, 'Empty UNC servername');
  return new URL(toHref(rest).replace('//', () => `//${server}`));
}

function pathToFileURL(path, options = undefined) {
  errors.requireString('path', path);
  if (options?.windows) return windowsPathToUrl(path);
  const resolved = require('path').resolve(path);
  const ending = path.endsWith('/') && resolved !== '/' ? '/' : '';
  return new URL(urls.hrefOfPath(resolved + ending));
}

function invalidPath(input, problem) {
  const error = errors.typeError('ERR_INVALID_FILE_URL_PATH', `File URL path ${problem}`);
  return Object.assign(error, { input });
}

/** With backslashes, and the server or the drive first. */
function encodedWindowsPath(url) {
  const path = urls.encodedPath(url, false).replaceAll('/', '\\');
  if (url.hostname !== '') return `\\\\${urls.nameToUnicode(url.hostname)}${path}`;
  if (/^\\[a-z](:|%3a)/i.test(path)) return path.slice(1);
  throw invalidPath(url, 'must be absolute');
}

const toUrl = (value) => (typeof value === 'string' ? new URL(value) : value);

function fileURLToPath(url, options = undefined) {
  if (!options?.windows) return decodeURIComponent(urls.encodedPath(toUrl(url), true));
  const path = encodedWindowsPath(toUrl(url));
  if (!/%2f|%5c/i.test(path)) return decodeURIComponent(path);
  throw invalidPath(toUrl(url), 'must not include encoded \\ or / characters');
}

function fileURLToPathBuffer(url, options = undefined) {
  const parsed = toUrl(url);
  if (options?.windows) return urls.decodeBytes(encodedWindowsPath(parsed));
  // Of the POSIX checks only that of the host applies: an encoded slash is just another byte.
  return urls.decodeBytes(urls.encodedPath(parsed, parsed?.hostname !== ''));
}

function urlToHttpOptions(url) {
  if (Object(url) !== url) errors.requireObject('url', url);
  const { protocol, hostname, port, username, password, pathname, search, hash, href } = url;
  const options = {
    __proto__: null,
    ...url,
    protocol,
    hostname: hostname?.startsWith('[') ? hostname.slice(1, -1) : hostname,
    hash,
    search,
    pathname,
    path: `${pathname || ''}${search || ''}`,
    href,
  };
  if (port !== '') options.port = Number(port);
  if (username || password) {
    options.auth = `${decodeURIComponent(username)}:${decodeURIComponent(password)}`;
  }
  return options;
}

module.exports = {
  Url,
  parse,
  resolve: (from, to) => parseLegacy(from, false, true).resolve(to),
  resolveObject: (from, to) => (from ? parseLegacy(from, false, true).resolveObject(to) : to),
  format,
  URL,
  URLSearchParams,
  domainToASCII,
  domainToUnicode,
  pathToFileURL,
  fileURLToPath,
  fileURLToPathBuffer,
  urlToHttpOptions,
};
declareMissing(module.exports, '', 'URLPattern');
