// `Response`.
'use strict';

const { requireCount, toByteString, toUrl } = require('internal/fetch/arguments');
const { defineBodyMembers, toBody } = require('internal/fetch/body');
const { HeaderList, fill } = require('internal/fetch/headers');
const { brand, defineInterface, toDictionary } = require('internal/web/interface');

const responses = brand('Response');

const BODILESS_STATUSES = [101, 204, 205, 304];
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

const DEFAULTS = {
  type: 'default', url: '', redirected: false, status: 200, statusText: '', headers: null,
  body: null,
};

const toStatus = (value) => +value & 0xffff;

function stateOf(content, options, type = undefined) {
  const { headers: fields, status = 200, statusText = '' } = toDictionary('init', options);
  const state = { ...DEFAULTS, status: toStatus(status), statusText: toByteString(statusText) };
  if (state.status < 200 || state.status > 599) {
    throw new RangeError('init["status"] must be in the range of 200 to 599, inclusive.');
  }
  if (/[^\t -~\x80-\xff]/.test(state.statusText)) throw new TypeError('Invalid statusText');
  state.headers = fill(new HeaderList(), fields);
  if (content === null) return state;
  if (BODILESS_STATUSES.includes(state.status)) {
    throw new TypeError(`Response constructor: Invalid response status code ${state.status}`);
  }
  if (type !== undefined) state.headers.setDefault('content-type', type);
  state.body = toBody(content, state.headers);
  return state;
}

function responseOf(state) {
  return responses.attach({ __proto__: Response.prototype }, state);
}

/** A response that was not put together by the program, and so has headers that cannot change. */
function finishedResponse(fields) {
  fields.headers.isFrozen = true;
  return responseOf({ ...DEFAULTS, ...fields });
}

class Response {
  constructor(body = null, init = undefined) {
    responses.attach(this, stateOf(body, init));
  }

  static error() {
    return finishedResponse({ type: 'error', status: 0, headers: new HeaderList() });
  }

  static json(data, init = undefined) {
    requireCount('Response.json', arguments.length, 1);
    const text = JSON.stringify(data);
    if (text === undefined) throw new TypeError('Value is not JSON serializable');
    return responseOf(stateOf(text, init, 'application/json'));
  }

  static redirect(url, code = 302) {
    requireCount('Response.redirect', arguments.length, 1);
    const headers = new HeaderList();
    headers.set('location', toUrl(url).href);
    const status = toStatus(code);
    if (!REDIRECT_STATUSES.includes(status)) throw new RangeError(`Invalid status code ${status}`);
    return finishedResponse({ status, headers });
  }

  get type() {
    return responses.of(this).type;
  }

  get url() {
    return responses.of(this).url;
  }

  get redirected() {
    return responses.of(this).redirected;
  }

  get status() {
    return responses.of(this).status;
  }

  get ok() {
    const { status } = responses.of(this);
    return status >= 200 && status < 300;
  }

  get statusText() {
    return responses.of(this).statusText;
  }

  get headers() {
    return responses.of(this).headers.face;
  }

  clone() {
    const state = responses.of(this);
    const { headers, body } = state;
    if (body?.isUnusable) throw new TypeError('Response.clone: Body has already been consumed.');
    return responseOf({ ...state, headers: headers.copy(), body: body?.clone() ?? null });
  }
}
defineBodyMembers(Response, responses);
defineInterface(Response, ({
  status, statusText, headers, body, bodyUsed, ok, redirected, type, url,
}) => ({ status, statusText, headers, body, bodyUsed, ok, redirected, type, url }));

module.exports = { BODILESS_STATUSES, REDIRECT_STATUSES, Response, finishedResponse };
