// The methods with which a program reads and changes the headers of an outgoing message.
'use strict';

const { invalidType } = require('binding/errors');
const wire = require('binding/http');
const { headersSent } = require('internal/http/errors');
const { FIELDS, VALIDATION } = require('internal/http/keys');

// A field takes three places in a flat array. Most messages have so few that a search beats a hash.
const NAME = 1;
const VALUE = 2;
const WIDTH = 3;
const LONGEST_SEARCHED = 32 * WIDTH;

/** For a longer array, where each of its first keys was. Removals only move a key nearer. */
const indexes = new WeakMap();

/** Removing one of these also stops the message from adding it by itself. */
const AUTOMATIC = new Map([
  ['connection', '_removedConnection'],
  ['content-length', '_removedContLen'],
  ['transfer-encoding', '_removedTE'],
]);

function findByIndex(fields, key) {
  if (!indexes.has(fields)) indexes.set(fields, new Map());
  const index = indexes.get(fields);
  for (let at = index.size * WIDTH; at < fields.length; at += WIDTH) index.set(fields[at], at);
  let at = index.get(key);
  if (at === undefined) return -1;
  while (fields[at] !== key) at -= WIDTH;
  index.set(key, at);
  return at;
}

function find(fields, key) {
  if (fields.length > LONGEST_SEARCHED) return findByIndex(fields, key);
  for (let at = 0; at < fields.length; at += WIDTH) {
    if (fields[at] === key) return at;
  }
  return -1;
}

function placeOf(message, name) {
  const key = wire.lowerName(name);
  return message[FIELDS] ? find(message[FIELDS], key) : -1;
}

function column(message, offset) {
  return message[FIELDS]?.filter((_, at) => at % WIDTH === offset) ?? [];
}

function tabulate(message, offset, table) {
  const values = column(message, VALUE);
  column(message, offset).forEach((name, i) => {
    table[name] = values[i];
  });
  return table;
}

const fieldMethods = {
  setHeader(name, value) {
    if (this._header) throw headersSent('set');
    const key = wire.checkField(name, value, this[VALIDATION]);
    const fields = this[FIELDS];
    if (!fields) {
      this[FIELDS] = [key, name, value];
      return this;
    }
    const at = find(fields, key);
    if (at < 0) {
      fields.push(key, name, value);
    } else {
      fields[at + NAME] = name;
      fields[at + VALUE] = value;
    }
    return this;
  },

  setHeaders(headers) {
    if (this._header) throw headersSent('set');
    if (Array.isArray(headers) || typeof headers?.keys !== 'function' ||
        typeof headers.get !== 'function') {
      throw invalidType('headers', 'an instance of Headers or Map', headers);
    }
    // A Headers object lists each cookie by itself.
    const cookies = [];
    for (const [name, value] of headers) {
      if (name === 'set-cookie') cookies.push(value);
      else this.setHeader(name, value);
    }
    if (cookies.length > 0) this.setHeader('set-cookie', cookies.flat());
    return this;
  },

  appendHeader(name, value) {
    if (this._header) throw headersSent('append');
    const at = placeOf(this, wire.checkField(name, value, this[VALIDATION]));
    if (at < 0) return this.setHeader(name, value);
    this[FIELDS][at + VALUE] = [].concat(this[FIELDS][at + VALUE], value);
    return this;
  },

  getHeader(name) {
    const at = placeOf(this, name);
    return at < 0 ? undefined : this[FIELDS][at + VALUE];
  },

  hasHeader(name) {
    return placeOf(this, name) >= 0;
  },

  getHeaderNames() {
    return column(this, 0);
  },

  getRawHeaderNames() {
    return column(this, NAME);
  },

  getHeaders() {
    return tabulate(this, 0, { __proto__: null });
  },

  _renderHeaders() {
    if (this._header) throw headersSent('render');
    return tabulate(this, NAME, {});
  },

  removeHeader(name) {
    const key = wire.lowerName(name);
    if (this._header) throw headersSent('remove');
    if (key === 'date') this.sendDate = false;
    else if (AUTOMATIC.has(key)) this[AUTOMATIC.get(key)] = true;
    const at = placeOf(this, key);
    if (at < 0) return;
    this[FIELDS].splice(at, WIDTH);
    indexes.get(this[FIELDS])?.delete(key);
  },
};

module.exports = { NAME, VALUE, WIDTH, fieldMethods };
