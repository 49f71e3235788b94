// Cipheriv and Decipheriv.
'use strict';

const binding = require('binding/crypto/ciphers');
const errors = require('binding/errors');
const { MAX_UINT32, decode, isText, optional, requireOneOf } = require('internal/crypto/arguments');
const { secretOf } = require('internal/crypto/keys');
const { LazyTransform, STATE } = require('internal/crypto/lazy-transform');
const { inherit } = require('internal/stream/base');

const STEALING = ['CS1', 'CS2', 'CS3'];

function lengthOption(options, name) {
  const value = options?.[name] ?? undefined;
  if (value !== undefined && value >>> 0 !== value) {
    throw errors.invalidValue(`options.${name}`, value);
  }
  return value;
}

function CipherBase(encrypts, algorithm, key, iv, options) {
  errors.requireString('cipher', algorithm);
  const encoding =
    optional(errors.requireString, 'options.encoding', options?.encoding ?? undefined);
  const variant = optional(requireOneOf, 'options.ctsMode', options?.ctsMode, STEALING);
  const tuning = {
    tagLength: lengthOption(options, 'authTagLength'),
    stealing: variant && STEALING.indexOf(variant) + 1,
  };
  const nonce = iv === null ? '' : iv;
  const handle = binding.start(algorithm, encrypts, secretOf(key, encoding), nonce, tuning);
  LazyTransform.call(this, handle, options);
}

inherit(CipherBase, LazyTransform);

/** A character may be split between two pieces of output, so they all go through one decoder. */
function decoderOf(state, encoding) {
  const { StringDecoder } = require('string_decoder');
  if (state.decoder === undefined) {
    state.decoder = new StringDecoder(encoding);
  } else if (encoding !== state.decoder.encoding) {
    if (new StringDecoder(encoding).encoding !== state.decoder.encoding) {
      const problem = `cannot be changed from '${state.decoder.encoding}'`;
      throw errors.invalidValue('outputEncoding', encoding, problem);
    }
  }
  return state.decoder;
}

function pushResult(stream, produce, callback) {
  let output;
  try {
    output = produce();
  } catch (error) {
    callback(error);
    return;
  }
  stream.push(output);
  callback();
}

Object.assign(CipherBase.prototype, {
  update(data, inputEncoding, outputEncoding) {
    const state = this[STATE];
    const output = binding.update(state.handle, data, inputEncoding);
    return isText(outputEncoding) ? decoderOf(state, outputEncoding).write(output) : output;
  },

  final(outputEncoding) {
    const state = this[STATE];
    const output = binding.finish(state.handle);
    return isText(outputEncoding) ? decoderOf(state, outputEncoding).end(output) : output;
  },

  setAutoPadding(pads = true) {
    binding.setPadding(this[STATE].handle, pads);
    return this;
  },

  setAAD(data, options) {
    const length = lengthOption(options, 'plaintextLength');
    binding.associate(this[STATE].handle, decode(data, options?.encoding), length);
    return this;
  },

  _transform(chunk, encoding, callback) {
    pushResult(this, () => binding.update(this[STATE].handle, chunk, encoding), callback);
  },

  _flush(callback) {
    pushResult(this, () => binding.finish(this[STATE].handle), callback);
  },
});

function Cipheriv(algorithm, key, iv, options) {
  if (!(this instanceof Cipheriv)) return new Cipheriv(algorithm, key, iv, options);
  CipherBase.call(this, true, algorithm, key, iv, options);
}

inherit(Cipheriv, CipherBase);

Cipheriv.prototype.getAuthTag = function getAuthTag() {
  return binding.getTag(this[STATE].handle);
};

function Decipheriv(algorithm, key, iv, options) {
  if (!(this instanceof Decipheriv)) return new Decipheriv(algorithm, key, iv, options);
  CipherBase.call(this, false, algorithm, key, iv, options);
}

inherit(Decipheriv, CipherBase);

Decipheriv.prototype.setAuthTag = function setAuthTag(tag, encoding) {
  binding.setTag(this[STATE].handle, decode(tag, encoding));
  return this;
};

function getCipherInfo(nameOrNid, options = {}) {
  if (typeof nameOrNid !== 'string' && typeof nameOrNid !== 'number') {
    throw errors.invalidType('nameOrNid', 'one of type string or number', nameOrNid);
  }
  errors.requireObject('options', options);
  const [keyLength, ivLength] = ['keyLength', 'ivLength'].map((name) =>
    optional(errors.requireInteger, `options.${name}`, options[name], 0, MAX_UINT32));
  return binding.describe(nameOrNid, keyLength, ivLength);
}

module.exports = {
  Cipheriv,
  Decipheriv,
  createCipheriv: (algorithm, key, iv, options) => new Cipheriv(algorithm, key, iv, options),
  createDecipheriv: (algorithm, key, iv, options) => new Decipheriv(algorithm, key, iv, options),
  getCipherInfo,
  getCiphers: binding.getCiphers,
};
