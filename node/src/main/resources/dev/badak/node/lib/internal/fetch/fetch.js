// The global function `fetch`: it picks the scheme, follows redirects and checks integrity.
'use strict';

const { requireCount, withoutFragment } = require('internal/fetch/arguments');
const { Body } = require('internal/fetch/body');
const { stateOf } = require('internal/fetch/request');
const { BODILESS_STATUSES, REDIRECT_STATUSES, finishedResponse } =
    require('internal/fetch/response');
const { URL } = require('internal/url/url');

const MOST_REDIRECTS = 20;
const CREDENTIAL_FIELDS = ['authorization', 'proxy-authorization', 'cookie'];
const BODY_FIELDS = ['encoding', 'language', 'location', 'type', 'length']
  .map((name) => `content-${name}`);

/** Frees the connection of a response that was dropped unread. */
const abandoned = new FinalizationRegistry((body) => {
  if (!body.isShared) body.stream.cancel().catch(() => {});
});

const isHttp = (url) => url.protocol === 'http:' || url.protocol === 'https:';

/** Changes a request into the one that a redirect asks for. */
function redirect(request, { status, headers }) {
  const location = require('buffer').Buffer.from(headers.get('location'), 'latin1').toString();
  const target = new URL(location, request.url);
  if (!isHttp(target)) throw new Error('URL scheme must be a HTTP(S) scheme');
  if (target.username || target.password) throw new Error('the redirect includes credentials');
  if (status !== 303 && request.body?.bytes === null) {
    throw new Error('a redirect cannot send a stream again');
  }
  const { method } = request;
  if (status === 303 ? method !== 'HEAD' : status < 303 && method === 'POST') {
    request.method = 'GET';
    request.body = null;
    for (const name of BODY_FIELDS) request.headers.delete(name);
  }
  if (target.origin !== request.url.origin) {
    for (const name of CREDENTIAL_FIELDS) request.headers.delete(name);
  }
  request.url = target;
}

async function fetchOverHttp(request) {
  const { exchange } = require('internal/fetch/exchange');
  const { discard, download } = require('internal/fetch/download');
  const { origin } = request.url;
  let type = 'basic';
  for (let count = 0; ; count++) {
    const { content, ...head } = await exchange(request);
    const { status, headers } = head;
    const isRedirect = REDIRECT_STATUSES.includes(status);
    let body = null;
    try {
      request.signal?.throwIfAborted();
      if (status === 407) throw new Error('the server asks for proxy authentication');
      if (isRedirect && request.redirect === 'error') throw new Error('unexpected redirect');
      if (isRedirect && request.redirect === 'follow' && headers.has('location')) {
        if (count === MOST_REDIRECTS) throw new Error('redirect count exceeded');
        redirect(request, head);
        if (request.url.origin === origin) continue;
        if (request.mode === 'same-origin') throw new Error('request mode cannot be "same-origin"');
        type = 'cors';
        continue;
      }
      if (request.method !== 'HEAD' && !BODILESS_STATUSES.includes(status)) {
        body = download(content, headers, request.signal);
      }
      return { ...head, type, redirected: count > 0, body };
    } finally {
      if (body === null) discard(content);
    }
  }
}

function fetchByScheme(request) {
  if (isHttp(request.url)) return fetchOverHttp(request);
  const { fetchBlob, fetchData } = require('internal/fetch/local');
  if (request.url.protocol === 'data:') return fetchData(request);
  if (request.url.protocol === 'blob:') return fetchBlob(request);
  throw new Error('unknown scheme');
}

/** Only the digests of the strongest algorithm that is named count, and any of them may match. */
async function verified(body, integrity) {
  if (body === null) throw new Error('the response has no body whose integrity can be checked');
  const bytes = await body.read();
  const digests = [...integrity.matchAll(/(?<!\S)sha(256|384|512)-([^\s?]*)/gi)];
  if (digests.length === 0) return new Body(bytes);
  const bits = Math.max(...digests.map((digest) => Number(digest[1])));
  const actual = require('crypto').createHash(`sha${bits}`).update(bytes).digest();
  const matches = ([, size, text]) =>
    Number(size) === bits && actual.equals(require('buffer').Buffer.from(text, 'base64'));
  if (!digests.some(matches)) throw new Error('integrity mismatch');
  return new Body(bytes);
}

async function fetch(input, init = undefined) {
  requireCount('fetch', arguments.length, 1);
  const request = stateOf(input, init);
  try {
    request.signal?.throwIfAborted();
    const fields = await fetchByScheme(request);
    if (request.integrity !== '') fields.body = await verified(fields.body, request.integrity);
    request.signal?.throwIfAborted();
    if (request.method === 'HEAD') fields.body = null;
    const response =
      finishedResponse({ type: 'basic', url: withoutFragment(request.url), ...fields });
    if (fields.body?.bytes === null) abandoned.register(response, fields.body);
    return response;
  } catch (cause) {
    const error =
      request.signal?.aborted ? request.signal.reason : new TypeError('fetch failed', { cause });
    if (request.body?.bytes === null) request.body.stream.cancel(error).catch(() => {});
    throw error;
  }
}

module.exports = { fetch };
