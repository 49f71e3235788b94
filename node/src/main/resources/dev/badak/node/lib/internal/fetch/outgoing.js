// Works out the header fields that a request is sent with.
'use strict';

const { URL } = require('internal/url/url');

/** The fields that belong to the connection, which a program may not set. */
const RESERVED = ['transfer-encoding', 'keep-alive', 'upgrade', 'expect'];

/** The methods that announce a length only when they have a body. */
const SELDOM_WITH_BODY = ['GET', 'HEAD', 'DELETE', 'OPTIONS'];

/** An error with the name and the code by which programs know Node's. */
function failure(name, code, message) {
  return Object.assign(new Error(message), { name, code: `UND_ERR_${code}` });
}

function lengthMismatch() {
  return failure('RequestContentLengthMismatchError', 'REQ_CONTENT_LENGTH_MISMATCH',
    'Request body length does not match content-length header');
}

/** As much of the referrer as its policy lets the target see. */
function refererOf({ referrer, referrerPolicy, url }) {
  if (!/^https?:/.test(referrer)) return null;
  const { origin, pathname, search, protocol } = new URL(referrer);
  const whole = origin + pathname + search;
  const isSameOrigin = origin === url.origin;
  const isDowngrade = protocol === 'https:' && url.protocol !== 'https:';
  switch (referrerPolicy) {
    case 'no-referrer': return null;
    case 'unsafe-url': return whole;
    case 'origin': return `${origin}/`;
    case 'same-origin': return isSameOrigin ? whole : null;
    case 'origin-when-cross-origin': return isSameOrigin ? whole : `${origin}/`;
    case 'no-referrer-when-downgrade': return isDowngrade ? null : whole;
    case 'strict-origin': return isDowngrade ? null : `${origin}/`;
    default: return isSameOrigin ? whole : (isDowngrade ? null : `${origin}/`);
  }
}

function addCacheFields(headers, cache) {
  const isConditional = cache === 'default' && headers.spelt.some(([name]) => /^if-/i.test(name));
  if (cache === 'no-cache') headers.setDefault('cache-control', 'max-age=0');
  if (cache === 'no-store' || cache === 'reload' || isConditional) {
    headers.setDefault('pragma', 'no-cache');
    headers.setDefault('cache-control', 'no-cache');
  }
}

function addLength(headers, { method, body }) {
  const declared = headers.get('content-length');
  if (declared !== null && !/^\d+$/.test(declared)) {
    throw failure('InvalidArgumentError', 'INVALID_ARG', 'invalid content-length header');
  }
  if (body?.bytes === null) return;
  const length = body?.bytes.length ?? 0;
  if (body && declared !== null && Number(declared) !== length) throw lengthMismatch();
  headers.delete('content-length');
  if (length > 0 || !SELDOM_WITH_BODY.includes(method)) headers.set('content-length', `${length}`);
}

/** Everything but `host` and the fields of the connection. */
function headersToSend(request) {
  const headers = request.headers.copy();
  const reserved = RESERVED.find((name) => headers.has(name));
  if (reserved) throw failure('InvalidArgumentError', 'INVALID_ARG', `invalid ${reserved} header`);
  headers.delete('host');
  headers.delete('connection');
  headers.setDefault('accept', '*/*');
  headers.setDefault('accept-language', '*');
  const referer = refererOf(request);
  if (referer !== null) headers.setDefault('referer', referer);
  headers.set('sec-fetch-mode', request.mode);
  headers.setDefault('user-agent', 'node');
  addCacheFields(headers, request.cache);
  const encodings = request.url.protocol === 'https:' ? 'br, gzip, deflate' : 'gzip, deflate';
  headers.setDefault('accept-encoding', headers.has('range') ? 'identity' : encodings);
  addLength(headers, request);
  return headers;
}

module.exports = { failure, headersToSend, lengthMismatch };
