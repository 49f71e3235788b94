// `Headers`, and the list behind it that requests and responses use directly.
'use strict';

const { defineIteration, isToken, requireCount, toByteString } =
    require('internal/fetch/arguments');
const { brand, defineInterface } = require('internal/web/interface');

const lists = brand('Headers');

/** Its methods take names and values that are known to be valid. */
class HeaderList {
  /** From the name in lower case to the name as first spelt, and each value. */
  #fields = new Map();
  #sorted = null;
  #face = null;
  isFrozen = false;

  constructor(face = null) {
    this.#face = face;
  }

  /** The `Headers` that programs see, which most requests never need. */
  get face() {
    return this.#face ??= lists.attach({ __proto__: Headers.prototype }, this);
  }

  has(name) {
    return this.#fields.has(name.toLowerCase());
  }

  all(name) {
    return this.#fields.get(name.toLowerCase())?.values ?? [];
  }

  get(name) {
    const key = name.toLowerCase();
    return this.#fields.get(key)?.values.join(key === 'cookie' ? '; ' : ', ') ?? null;
  }

  append(name, value) {
    const field = this.#fields.get(name.toLowerCase());
    if (field === undefined) this.set(name, value);
    else field.values.push(value);
    this.#sorted = null;
  }

  set(name, value) {
    this.#fields.set(name.toLowerCase(), { name, values: [value] });
    this.#sorted = null;
  }

  setDefault(name, value) {
    if (!this.has(name)) this.set(name, value);
  }

  delete(name) {
    this.#fields.delete(name.toLowerCase());
    this.#sorted = null;
  }

  appendAll(other) {
    for (const { name, values } of other.#fields.values()) {
      for (const value of values) this.append(name, value);
    }
    return this;
  }

  copy() {
    return Object.assign(new HeaderList().appendAll(this), { isFrozen: this.isFrozen });
  }

  /** Pairs in the order and the spelling in which they were given. */
  get spelt() {
    return Array.from(this.#fields.values(), ({ name }) => [name, this.get(name)]);
  }

  /** Pairs as iteration gives them. Cookies cannot be joined, as they may hold commas. */
  get sorted() {
    return this.#sorted ??= [...this.#fields.keys()].sort().flatMap((key) =>
      (key === 'set-cookie' ? this.all(key) : [this.get(key)]).map((value) => [key, value]));
  }
}

function toName(method, given) {
  const name = toByteString(given);
  if (isToken(name)) return name;
  throw new TypeError(`Headers.${method}: "${name}" is an invalid header name.`);
}

function toValue(method, given) {
  const text = toByteString(given);
  let start = 0;
  let end = text.length;
  while (start < end && ' \t\r\n'.includes(text[start])) start++;
  while (start < end && ' \t\r\n'.includes(text[end - 1])) end--;
  const value = text.slice(start, end);
  if (!/[\0\r\n]/.test(value)) return value;
  throw new TypeError(`Headers.${method}: "${value}" is an invalid header value.`);
}

function pairsOf(init) {
  if (Object(init) !== init) {
    throw new TypeError('Headers constructor: expected an object, or an iterable of pairs.');
  }
  if (typeof init[Symbol.iterator] !== 'function') return Object.entries(init);
  return Array.from(init, (given) => {
    const pair = Object(given) === given ? [...given] : [];
    if (pair.length === 2) return pair;
    throw new TypeError(
      `Headers constructor: expected name/value pair to be length 2, found ${pair.length}.`);
  });
}

/** Adds whatever the constructor of `Headers` accepts to a list. */
function fill(list, init) {
  if (init === undefined) return list;
  const other = lists.find(init);
  if (other !== undefined && init[Symbol.iterator] === ownIterator) return list.appendAll(other);
  for (const [name, value] of pairsOf(init)) {
    list.append(toName('append', name), toValue('append', value));
  }
  return list;
}

function listFor(headers, method, given, needed) {
  const list = lists.of(headers);
  requireCount(`Headers.${method}`, given, needed);
  return list;
}

function changeable(list) {
  if (list.isFrozen) throw new TypeError('immutable');
  return list;
}

class Headers {
  constructor(init = undefined) {
    lists.attach(this, fill(new HeaderList(this), init));
  }

  append(name, value) {
    changeable(listFor(this, 'append', arguments.length, 2))
      .append(toName('append', name), toValue('append', value));
  }

  delete(name) {
    changeable(listFor(this, 'delete', arguments.length, 1)).delete(toName('delete', name));
  }

  get(name) {
    return listFor(this, 'get', arguments.length, 1).get(toName('get', name));
  }

  has(name) {
    return listFor(this, 'has', arguments.length, 1).has(toName('has', name));
  }

  set(name, value) {
    changeable(listFor(this, 'set', arguments.length, 2))
      .set(toName('set', name), toValue('set', value));
  }

  getSetCookie() {
    return [...lists.of(this).all('set-cookie')];
  }
}
defineIteration(Headers, (headers) => lists.of(headers).sorted);
defineInterface(Headers, (headers) => Object.fromEntries(lists.of(headers).spelt));
const ownIterator = Headers.prototype[Symbol.iterator];

module.exports = { HeaderList, Headers, fill };
