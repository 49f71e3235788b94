// The class `URLSearchParams`, and how a URL keeps its query in step with one.
'use strict';

const errors = require('binding/errors');
const { inspect } = require('binding/inspect');
const { stripVTControlCharacters } = require('binding/text');
const { formatForm, parseForm } = require('binding/url');
const { brand, defineInterface, requireArguments } = require('internal/web/interface');

/** The state is `items`, which holds names and values in turn, and the `onChange` of a URL. */
const lists = brand('URLSearchParams');
const cursors = brand('URLSearchParamsIterator');

const toText = (value) => `${value}`.toWellFormed();
const parseQuery = (text) => parseForm(text[0] === '?' ? text.slice(1) : text);

function itemsOfPairs(pairs) {
  const items = [];
  for (const pair of pairs) {
    const isIterable = Object(pair) === pair && typeof pair[Symbol.iterator] === 'function';
    const both = isIterable ? Array.from(pair, toText) : [];
    if (both.length !== 2) {
      const message = 'Each query pair must be an iterable [name, value] tuple';
      throw errors.typeError('ERR_INVALID_TUPLE', message);
    }
    items.push(...both);
  }
  return items;
}

function itemsOf(init) {
  if (Object(init) !== init) return init === undefined ? [] : parseQuery(toText(init));
  const iterate = init[Symbol.iterator];
  if (typeof iterate === 'function') return itemsOfPairs(init);
  if (iterate !== undefined && iterate !== null) {
    throw errors.typeError('ERR_ARG_NOT_ITERABLE', 'Query pairs must be iterable');
  }
  const keys = Reflect.ownKeys(init)
    .filter((key) => Reflect.getOwnPropertyDescriptor(init, key)?.enumerable);
  return itemsOfPairs(new Map(keys.map((key) => [toText(key), toText(init[key])])));
}

function indexOf({ items }, name, value, from = 0) {
  for (let i = from; i < items.length; i += 2) {
    if (items[i] === name && (value === undefined || items[i + 1] === value)) return i;
  }
  return -1;
}

function removeFrom(list, from, name, value) {
  const { items } = list;
  let kept = from;
  for (let i = from; i < items.length; i += 2) {
    if (items[i] !== name || (value !== undefined && items[i + 1] !== value)) {
      items[kept++] = items[i];
      items[kept++] = items[i + 1];
    }
  }
  items.length = kept;
}

function pairsOf({ items }, from = 0) {
  const pairs = [];
  for (let i = from; i < items.length; i += 2) pairs.push([items[i], items[i + 1]]);
  return pairs;
}

function layOut(name, entries, { breakLength }) {
  const line = entries.join(', ');
  const fits = stripVTControlCharacters(line).length <= breakLength && !line.includes('\n');
  return fits ? `${name} { ${line} }` : `${name} {\n  ${entries.join(',\n  ')} }`;
}

const iteratorPrototype = {
  __proto__: Iterator.prototype,

  next() {
    const cursor = cursors.of(this);
    const { items } = cursor.list;
    if (cursor.index >= items.length) return { value: undefined, done: true };
    return { value: cursor.pick([items[cursor.index++], items[cursor.index++]]), done: false };
  },

  [inspect.custom](depth, options) {
    const { list, index, pick } = cursors.of(this);
    if (depth < 0) return options.stylize('[Object]', 'special');
    const entries = pairsOf(list, index).map((pair) => inspect(pick(pair), options));
    return layOut('URLSearchParams Iterator', entries, options);
  },
};
Object.defineProperties(iteratorPrototype, {
  [inspect.custom]: { enumerable: false },
  [Symbol.toStringTag]: { value: 'URLSearchParams Iterator', configurable: true },
});

function iterate(params, pick) {
  const cursor = { list: lists.of(params), index: 0, pick };
  return cursors.attach({ __proto__: iteratorPrototype }, cursor);
}

class URLSearchParams {
  constructor(init = undefined) {
    lists.attach(this, { items: itemsOf(init), onChange: undefined });
  }

  get size() {
    return lists.of(this).items.length / 2;
  }

  append(name, value) {
    const list = lists.of(this);
    requireArguments(arguments.length, 'name', 'value');
    list.items.push(toText(name), toText(value));
    list.onChange?.();
  }

  delete(name, value = undefined) {
    const list = lists.of(this);
    requireArguments(arguments.length, 'name');
    removeFrom(list, 0, toText(name), value === undefined ? value : toText(value));
    list.onChange?.();
  }

  get(name) {
    const list = lists.of(this);
    requireArguments(arguments.length, 'name');
    const index = indexOf(list, toText(name));
    return index < 0 ? null : list.items[index + 1];
  }

  getAll(name) {
    const list = lists.of(this);
    requireArguments(arguments.length, 'name');
    const wanted = toText(name);
    return list.items.filter((_, i, items) => i % 2 === 1 && items[i - 1] === wanted);
  }

  has(name, value = undefined) {
    const list = lists.of(this);
    requireArguments(arguments.length, 'name');
    return indexOf(list, toText(name), value === undefined ? value : toText(value)) >= 0;
  }

  set(name, value) {
    const list = lists.of(this);
    requireArguments(arguments.length, 'name', 'value');
    const pair = [toText(name), toText(value)];
    const found = indexOf(list, pair[0]);
    const index = found < 0 ? list.items.length : found;
    list.items.splice(index, 2, ...pair);
    removeFrom(list, index + 2, pair[0]);
    list.onChange?.();
  }

  sort() {
    const list = lists.of(this);
    list.items = pairsOf(list).sort(([a], [b]) => (a < b ? -1 : Number(a > b))).flat();
    list.onChange?.();
  }

  entries() {
    return iterate(this, (pair) => pair);
  }

  forEach(callback, thisArg = undefined) {
    const list = lists.of(this);
    errors.requireFunction('callback', callback);
    for (let i = 0; i < list.items.length; i += 2) {
      Reflect.apply(callback, thisArg, [list.items[i + 1], list.items[i], this]);
    }
  }

  keys() {
    return iterate(this, (pair) => pair[0]);
  }

  values() {
    return iterate(this, (pair) => pair[1]);
  }

  toString() {
    return formatForm(lists.of(this).items);
  }

  [inspect.custom](depth, options) {
    const list = lists.of(this);
    if (depth < 0) return options.stylize('[Object]', 'special');
    const entries = pairsOf(list)
      .map((pair) => pair.map((text) => inspect(text, options)).join(' => '));
    const { name } = this.constructor;
    return entries.length === 0 ? `${name} {}` : layOut(name, entries, options);
  }
}
defineInterface(URLSearchParams);
Object.defineProperty(URLSearchParams.prototype, Symbol.iterator, {
  value: URLSearchParams.prototype.entries, writable: true, configurable: true,
});

/** After each change `notify` gets a function for the new query, which is made only if read. */
function linkParams(search, notify) {
  const params = new URLSearchParams(search);
  const list = lists.of(params);
  const query = () => formatForm(list.items);
  list.onChange = () => notify(query);
  return params;
}

function resetParams(params, search) {
  lists.of(params).items = parseQuery(search);
}

module.exports = { URLSearchParams, linkParams, resetParams };
