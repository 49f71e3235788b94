// The class `URL`. The parser and the rules of the setters are in Java.
'use strict';

const { inspect } = require('binding/inspect');
const { parse, read, write } = require('binding/url');
const { defineInterface, requireArguments } = require('internal/web/interface');
const { linkParams, resetParams } = require('internal/url/search_params');

const SHOWN = [
  'href', 'origin', 'protocol', 'username', 'password', 'host', 'hostname', 'port', 'pathname',
  'search', 'searchParams', 'hash',
];

const toBase = (base) => (base === undefined ? base : `${base}`);

function invalidUrl(input, base) {
  const error = Object.assign(new TypeError('Invalid URL'), { code: 'ERR_INVALID_URL', input });
  if (base !== undefined) error.base = base;
  Error.captureStackTrace(error, invalidUrl);
  return error;
}

function parseOrThrow(input, base) {
  const record = parse(input, base);
  if (record === null) throw invalidUrl(input, base);
  return record;
}

class URL {
  #record;
  #params;

  /** While the parameters have changes that the record lacks: what gives their text. */
  #pendingQuery;

  constructor(input, base = undefined) {
    requireArguments(arguments.length, 'url');
    this.#record = parseOrThrow(`${input}`, toBase(base));
  }

  static parse(input, base = undefined) {
    requireArguments(arguments.length, 'url');
    const [text, baseText] = [`${input}`, toBase(base)];
    return parse(text, baseText) === null ? null : new URL(text, baseText);
  }

  static canParse(input, base = undefined) {
    requireArguments(arguments.length, 'url');
    return parse(`${input}`, toBase(base)) !== null;
  }

  static createObjectURL(blob) {
    return require('internal/url/object_urls').createObjectURL(blob);
  }

  static revokeObjectURL(url) {
    requireArguments(arguments.length, 'url');
    require('internal/url/object_urls').revokeObjectURL(`${url}`);
  }

  #readWithQuery(part) {
    if (this.#pendingQuery) write(this.#record, 'search', this.#pendingQuery());
    this.#pendingQuery = undefined;
    return read(this.#record, part);
  }

  toString() {
    return this.#readWithQuery('href');
  }

  get href() {
    return this.#readWithQuery('href');
  }

  set href(value) {
    const params = this.#params;
    this.#record = parseOrThrow(`${value}`);
    this.#pendingQuery = undefined;
    if (params) resetParams(params, read(this.#record, 'search'));
  }

  get origin() {
    return read(this.#record, 'origin');
  }

  get protocol() {
    return read(this.#record, 'protocol');
  }

  set protocol(value) {
    write(this.#record, 'protocol', value);
  }

  get username() {
    return read(this.#record, 'username');
  }

  set username(value) {
    write(this.#record, 'username', value);
  }

  get password() {
    return read(this.#record, 'password');
  }

  set password(value) {
    write(this.#record, 'password', value);
  }

  get host() {
    return read(this.#record, 'host');
  }

  set host(value) {
    write(this.#record, 'host', value);
  }

  get hostname() {
    return read(this.#record, 'hostname');
  }

  set hostname(value) {
    write(this.#record, 'hostname', value);
  }

  get port() {
    return read(this.#record, 'port');
  }

  set port(value) {
    write(this.#record, 'port', value);
  }

  get pathname() {
    return read(this.#record, 'pathname');
  }

  set pathname(value) {
    write(this.#record, 'pathname', value);
  }

  get search() {
    return this.#readWithQuery('search');
  }

  set search(value) {
    write(this.#record, 'search', value);
    this.#pendingQuery = undefined;
    if (this.#params) resetParams(this.#params, read(this.#record, 'search'));
  }

  get searchParams() {
    return this.#params ??= linkParams(read(this.#record, 'search'), (query) => {
      this.#pendingQuery = query;
    });
  }

  get hash() {
    return read(this.#record, 'hash');
  }

  set hash(value) {
    write(this.#record, 'hash', value);
  }

  toJSON() {
    return this.#readWithQuery('href');
  }

  [inspect.custom](depth, options) {
    if (depth < 0) return this;
    const fields = Object.fromEntries(SHOWN.map((name) => [name, this[name]]));
    return `${this.constructor.name} ${inspect(fields, options)}`;
  }
}
defineInterface(URL);

module.exports = { URL, invalidUrl };
