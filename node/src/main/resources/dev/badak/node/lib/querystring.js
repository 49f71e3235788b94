// The module `querystring`. Programs may replace its `escape` and `unescape`.
'use strict';

const { decodeBytes } = require('binding/url');

const MOST_KEYS = 1000;

function unescapeBuffer(text, decodesPlus) {
  return decodeBytes(decodesPlus ? text.replaceAll('+', ' ') : text);
}

/** Malformed escapes are kept, and malformed UTF-8 is replaced. */
function unescape(text, decodesPlus) {
  try {
    return decodeURIComponent(text);
  } catch {
    return querystring.unescapeBuffer(text, decodesPlus).toString();
  }
}

function escape(value) {
  const text = `${value}`;
  if (text.isWellFormed()) return encodeURIComponent(text);
  throw Object.assign(new URIError('URI malformed'), { code: 'ERR_INVALID_URI' });
}

function textOf(value) {
  const isShown = typeof value === 'number' ?
    Number.isFinite(value) :
    typeof value === 'string' || typeof value === 'bigint' || typeof value === 'boolean';
  return isShown ? `${value}` : '';
}

function stringify(object, separator, equals, options) {
  if (typeof object !== 'object' || object === null) return '';
  const custom = options?.encodeURIComponent;
  const encode = typeof custom === 'function' ? custom : querystring.escape;
  const pairs = [];
  for (const [key, value] of Object.entries(object)) {
    const start = `${encode(key)}${equals || '='}`;
    for (const item of Array.isArray(value) ? value : [value]) {
      pairs.push(start + encode(textOf(item)));
    }
  }
  return pairs.join(separator || '&');
}

function decoderFor(options) {
  const custom = options?.decodeURIComponent;
  const decode = typeof custom === 'function' ? custom : querystring.unescape;
  if (decode === unescape) {
    return (text) => {
      const spaced = text.replaceAll('+', ' ');
      return spaced.includes('%') ? unescape(spaced) : spaced;
    };
  }
  return (text) => {
    try {
      return text && decode(text.replaceAll('+', '%20'));
    } catch {
      return querystring.unescape(text.replaceAll('+', '%20'), true);
    }
  };
}

function parse(query, separator, equals, options) {
  const result = { __proto__: null };
  if (typeof query !== 'string' || query === '') return result;
  const [between, within] = [String(separator || '&'), String(equals || '=')];
  const most = typeof options?.maxKeys === 'number' ? options.maxKeys : MOST_KEYS;
  const decode = decoderFor(options);
  const limit = most > 0 && Number.isSafeInteger(most) ? Math.min(most, query.length) : undefined;
  for (const pair of between === '' ? [query] : query.split(between, limit)) {
    if (pair === '') continue;
    const at = pair.indexOf(within);
    const key = decode(at < 0 ? pair : pair.slice(0, at));
    const value = at < 0 ? '' : decode(pair.slice(at + within.length));
    if (result[key] === undefined) result[key] = value;
    else if (Array.isArray(result[key])) result[key].push(value);
    else result[key] = [result[key], value];
  }
  return result;
}

const querystring = {
  unescapeBuffer, unescape, escape, stringify, encode: stringify, parse, decode: parse,
};
module.exports = querystring;
