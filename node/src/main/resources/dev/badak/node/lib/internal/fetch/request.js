// `Request`. Its state is a plain record, which `fetch` copies and changes as it follows redirects.
'use strict';

const { isToken, requireCount, toByteString, toUrl } = require('internal/fetch/arguments');
const { defineBodyMembers, toBody } = require('internal/fetch/body');
const { HeaderList, fill } = require('internal/fetch/headers');
const { brand, defineInterface, toDictionary } = require('internal/web/interface');

const requests = brand('Request');

/** The options that are one of a few words. The first is the default. */
const CHOICES = Object.entries({
  referrerPolicy: [
    '', 'no-referrer', 'no-referrer-when-downgrade', 'same-origin', 'origin', 'strict-origin',
    'origin-when-cross-origin', 'strict-origin-when-cross-origin', 'unsafe-url',
  ],
  mode: ['cors', 'no-cors', 'same-origin'],
  credentials: ['same-origin', 'omit', 'include'],
  cache: ['default', 'no-store', 'reload', 'no-cache', 'force-cache', 'only-if-cached'],
  redirect: ['follow', 'manual', 'error'],
  duplex: ['half'],
  priority: ['auto', 'high', 'low'],
});

const DEFAULTS = {
  ...Object.fromEntries(CHOICES.map(([name, words]) => [name, words[0]])),
  method: 'GET',
  referrer: 'about:client',
  integrity: '',
  keepalive: false,
  body: null,
  /** The signal that was given. `request.signal` is another, which follows it. */
  signal: null,
  follower: null,
  dispatcher: undefined,
};

function toMethod(given) {
  const method = toByteString(given);
  if (!isToken(method)) throw new TypeError(`'${method}' is not a valid HTTP method.`);
  if (/^(connect|trace|track)$/i.test(method)) {
    throw new TypeError(`'${method}' HTTP method is unsupported.`);
  }
  return /^(delete|get|head|options|post|put)$/i.test(method) ? method.toUpperCase() : method;
}

function stateOfUrl(input) {
  const url = toUrl(input);
  if (url.username === '' && url.password === '') return { ...DEFAULTS, url };
  throw new TypeError(
    `Request cannot be constructed from a URL that includes credentials: ${input}`);
}

function applyOptions(state, init) {
  for (const [name, words] of CHOICES) {
    if (init[name] === undefined) continue;
    state[name] = `${init[name]}`;
    if (!words.includes(state[name])) {
      throw new TypeError(`RequestInit: ${name} must be one of ${words.join(', ')}.`);
    }
  }
  const { method, referrer, integrity, keepalive, signal, dispatcher, window } = init;
  if (window !== undefined && window !== null) throw new TypeError("'window' option must be null");
  if (method !== undefined) state.method = toMethod(method);
  if (referrer !== undefined) state.referrer = `${referrer}` && toUrl(referrer).href;
  if (integrity !== undefined) state.integrity = `${integrity}`;
  if (keepalive !== undefined) state.keepalive = Boolean(keepalive);
  if (dispatcher !== undefined) state.dispatcher = dispatcher;
  if (signal !== undefined) {
    if (signal !== null && !(signal instanceof AbortSignal)) {
      throw new TypeError('RequestInit: Expected signal to be an instance of AbortSignal.');
    }
    state.signal = signal;
  }
  if (state.cache === 'only-if-cached' && state.mode !== 'same-origin') {
    throw new TypeError("'only-if-cached' can be set only with 'same-origin' mode");
  }
  if (state.mode === 'no-cors' && !['GET', 'HEAD', 'POST'].includes(state.method)) {
    throw new TypeError(`'${state.method}' is unsupported in no-cors mode.`);
  }
}

function bodyFor(state, init) {
  const given = init.body ?? null;
  if (given === null && state.body === null) return null;
  if (state.method === 'GET' || state.method === 'HEAD') {
    throw new TypeError('Request with GET/HEAD method cannot have body.');
  }
  if (given === null) {
    if (!state.body.isUnusable) return state.body.take();
    throw new TypeError(
      'Cannot construct a Request with a Request object that has already been used.');
  }
  const body = toBody(given, state.headers);
  if (body.bytes !== null) return body;
  if (state.keepalive) throw new TypeError('keepalive');
  if (init.duplex === undefined) {
    throw new TypeError('RequestInit: duplex option is required when sending a body.');
  }
  return body;
}

/** The state for the arguments of the constructor, which are also those of `fetch`. */
function stateOf(input, options) {
  const init = toDictionary('init', options);
  const original = requests.find(input);
  const state = original ? { ...original, follower: null } : stateOfUrl(input);
  applyOptions(state, init);
  const { headers } = init;
  state.headers = original && headers === undefined ?
    original.headers.copy() :
    fill(new HeaderList(), headers);
  state.body = bodyFor(state, init);
  return state;
}

class Request {
  constructor(input, init = undefined) {
    requireCount('Request constructor', arguments.length, 1);
    requests.attach(this, stateOf(input, init));
  }

  get url() {
    return requests.of(this).url.href;
  }

  get headers() {
    return requests.of(this).headers.face;
  }

  get signal() {
    const state = requests.of(this);
    return state.follower ??= AbortSignal.any(state.signal ? [state.signal] : []);
  }

  clone() {
    const state = requests.of(this);
    if (state.body?.isUnusable) throw new TypeError('unusable');
    return requests.attach({ __proto__: Request.prototype }, {
      ...state, headers: state.headers.copy(), body: state.body?.clone() ?? null, follower: null,
    });
  }
}

const SHOWN = [
  'method', 'url', 'headers', 'destination', 'referrer', 'referrerPolicy', 'mode', 'credentials',
  'cache', 'redirect', 'integrity', 'keepalive', 'isReloadNavigation', 'isHistoryNavigation',
  'signal',
];
/** What only a browser's own requests vary. */
const FIXED = { destination: '', isReloadNavigation: false, isHistoryNavigation: false };

for (const name of [...SHOWN, 'duplex']) {
  if (name in Request.prototype) continue;
  Object.defineProperty(Request.prototype, name, {
    configurable: true,
    get() {
      return requests.of(this)[name] ?? FIXED[name];
    },
  });
}
defineBodyMembers(Request, requests);
defineInterface(Request, (request) =>
  Object.fromEntries(SHOWN.map((name) => [name, request[name]])));

module.exports = { Request, stateOf };
