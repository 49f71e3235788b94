// `util.MIMEType` and its parameters (https://mimesniff.spec.whatwg.org/#parsing-a-mime-type).
'use strict';

const errors = require('binding/errors');

const NOT_IN_TOKEN = /[^\w!#$%&'*+.^`|~-]/;
const NOT_IN_VALUE = /[^\t -~\x80-\xff]/;
const PARAMETER = /[ \t\r\n]*([^;=]*)(?:=(?:"((?:[^"\\]|\\[^]?)*)"?[^;]*|([^;]*)))?;?/gy;

const trimEnd = (text) => text.replace(/[ \t\r\n]+$/, '');
const lowerCase = (text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

function syntaxError(part, whole, index = -1) {
  const place = index < 0 ? '' : ` at ${index}`;
  return errors.typeError(
    'ERR_INVALID_MIME_SYNTAX', `The MIME syntax for a ${part} in "${whole}" is invalid${place}`);
}

function requireToken(part, text, whole = text) {
  const index = text.search(NOT_IN_TOKEN);
  if (text === '' || index >= 0) throw syntaxError(part, whole, index);
  return text;
}

class MIMEParams {
  #values = new Map();

  delete(name) {
    this.#values.delete(lowerCase(`${name}`));
  }

  get(name) {
    return this.#values.get(lowerCase(`${name}`)) ?? null;
  }

  has(name) {
    return this.#values.has(lowerCase(`${name}`));
  }

  set(name, value) {
    const key = lowerCase(requireToken('parameter name', `${name}`));
    const text = `${value}`;
    const index = text.search(NOT_IN_VALUE);
    if (index >= 0) throw syntaxError('parameter value', text, index);
    this.#values.set(key, text);
  }

  * entries() {
    yield* this.#values;
  }

  * keys() {
    yield* this.#values.keys();
  }

  * values() {
    yield* this.#values.values();
  }

  toString() {
    return Array.from(this.#values, ([name, value]) => {
      const isBare = value !== '' && !NOT_IN_TOKEN.test(value);
      return `${name}=${isBare ? value : `"${value.replace(/["\\]/g, '\\$&')}"`}`;
    }).join(';');
  }
}

function readParameters(text) {
  const params = new MIMEParams();
  for (const [, name, quoted, bare = ''] of text.matchAll(PARAMETER)) {
    const value = quoted?.replace(/\\([^])/g, '$1') ?? trimEnd(bare);
    const isValid = name !== '' && !NOT_IN_TOKEN.test(name) && !NOT_IN_VALUE.test(value);
    if (isValid && (value !== '' || quoted !== undefined) && !params.has(name)) {
      params.set(name, value);
    }
  }
  return params;
}

class MIMEType {
  #type;
  #subtype;
  #params;

  constructor(input) {
    const text = `${input}`;
    const parts = /^[ \t\r\n]*([^/]*)\/([^;]*);?([^]*)$/.exec(trimEnd(text));
    if (parts === null) throw syntaxError('type', text);
    this.#type = lowerCase(requireToken('type', parts[1], text));
    this.#subtype = lowerCase(requireToken('subtype', trimEnd(parts[2]), text));
    this.#params = readParameters(parts[3]);
  }

  get type() {
    return this.#type;
  }

  set type(value) {
    this.#type = lowerCase(requireToken('type', `${value}`));
  }

  get subtype() {
    return this.#subtype;
  }

  set subtype(value) {
    this.#subtype = lowerCase(requireToken('subtype', `${value}`));
  }

  get essence() {
    return `${this.#type}/${this.#subtype}`;
  }

  get params() {
    return this.#params;
  }

  toString() {
    const params = `${this.#params}`;
    return params === '' ? this.essence : `${this.essence};${params}`;
  }
}

function alias({ prototype }, key, original) {
  Object.defineProperty(prototype, key, Object.getOwnPropertyDescriptor(prototype, original));
}
alias(MIMEParams, Symbol.iterator, 'entries');
alias(MIMEParams, 'toJSON', 'toString');
alias(MIMEType, 'toJSON', 'toString');

module.exports = { MIMEParams, MIMEType };
