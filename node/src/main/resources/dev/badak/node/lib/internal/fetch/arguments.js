// How the classes of fetch convert their arguments, and the iteration that two of them share.
// Their errors have no code, as on the web.
'use strict';

const { URL } = require('internal/url/url');
const { brand } = require('internal/web/interface');

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

function isToken(text) {
  return TOKEN.test(text);
}

function toByteString(value) {
  const text = `${value}`;
  const index = text.search(/[^\0-\xff]/);
  if (index < 0) return text;
  throw new TypeError(
    `Cannot convert argument to a ByteString because the character at index ${index} has a ` +
      `value of ${text.charCodeAt(index)} which is greater than 255.`);
}

function toUrl(value) {
  const text = `${value}`;
  try {
    return new URL(text);
  } catch (cause) {
    throw new TypeError(`Failed to parse URL from ${text}`, { cause });
  }
}

function withoutFragment({ href }) {
  const index = href.indexOf('#');
  return index < 0 ? href : href.slice(0, index);
}

function requireCount(method, given, needed) {
  if (given >= needed) return;
  const noun = needed === 1 ? 'argument' : 'arguments';
  throw new TypeError(`${method}: ${needed} ${noun} required, but ${given} found.`);
}

/** Gives a class `keys`, `values`, `entries` and `forEach`, which see changes as they go. */
function defineIteration(Class, pairsOf) {
  const cursors = brand(`${Class.name} Iterator`);
  const iteratorPrototype = {
    __proto__: Iterator.prototype,

    next() {
      const cursor = cursors.of(this);
      const pair = pairsOf(cursor.owner)[cursor.index];
      if (pair === undefined) return { value: undefined, done: true };
      cursor.index++;
      return { value: cursor.pick(pair), done: false };
    },
  };
  Object.defineProperty(iteratorPrototype, Symbol.toStringTag, {
    value: `${Class.name} Iterator`, configurable: true,
  });

  function iterate(owner, pick) {
    pairsOf(owner);
    return cursors.attach({ __proto__: iteratorPrototype }, { owner, pick, index: 0 });
  }

  Object.assign(Class.prototype, {
    keys() {
      return iterate(this, (pair) => pair[0]);
    },

    values() {
      return iterate(this, (pair) => pair[1]);
    },

    entries() {
      return iterate(this, (pair) => [pair[0], pair[1]]);
    },

    forEach(callback, thisArg = undefined) {
      if (typeof callback !== 'function') {
        throw new TypeError(`${Class.name}.forEach: the callback is not a function.`);
      }
      for (const [name, value] of iterate(this, (pair) => pair)) {
        Reflect.apply(callback, thisArg, [value, name, this]);
      }
    },
  });
  Object.defineProperty(Class.prototype, Symbol.iterator, {
    value: Class.prototype.entries, writable: true, configurable: true,
  });
}

module.exports = { defineIteration, isToken, requireCount, toByteString, toUrl, withoutFragment };
