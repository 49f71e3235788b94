// SubtleCrypto. Each method converts its arguments, checks that the key may be used so, and leaves
// the work to the algorithm.
'use strict';

const { typeError } = require('binding/errors');
const { Buffer } = require('buffer');
const { normalize, normalizeWrapping } = require('internal/crypto/web/algorithms');
const convert = require('internal/crypto/web/conversions');
const formats = require('internal/crypto/web/key-formats');
const {
  brand, defineInterface, illegalConstructor, requireArguments,
} = require('internal/web/interface');

const { bytes, format, identifier, key, refuse, usages } = convert;

const subtles = brand('SubtleCrypto');

const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th'];

/** Finds the algorithm, and checks the key against it. Gives the operation, ready for its data. */
function prepare(given, state, usage, operation = usage) {
  return bindKey(normalize(given, operation), state, usage, operation);
}

function bindKey([algorithm, parameters], state, usage, operation) {
  if (state.algorithm.name !== algorithm.name) throw refuse.InvalidAccess('Key algorithm mismatch');
  if (!state.usages.includes(usage)) {
    throw refuse.InvalidAccess(`Unable to use this key to ${usage}`);
  }
  return (...inputs) => algorithm[operation](parameters, state, ...inputs);
}

const bufferOf = async (result) => (await result).buffer;

function parseJwk(data) {
  let parsed;
  try {
    parsed = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(data));
  } catch {
    throw refuse.Data('Invalid wrapped JWK key');
  }
  return convert.jwk(parsed, 'the wrapped key');
}

/** For each method, the conversions of the arguments that it must have, and then its steps. */
const METHODS = {
  encrypt: [identifier, key, bytes, (given, state, data) =>
    bufferOf(prepare(given, state, 'encrypt')(data))],

  decrypt: [identifier, key, bytes, (given, state, data) =>
    bufferOf(prepare(given, state, 'decrypt')(data))],

  sign: [identifier, key, bytes, (given, state, data) =>
    bufferOf(prepare(given, state, 'sign')(data))],

  verify: [identifier, key, bytes, bytes, (given, state, signature, data) =>
    prepare(given, state, 'verify')(data, signature)],

  digest: [identifier, bytes, (given, data) =>
    bufferOf(normalize(given, 'digest')[0].digest(data))],

  generateKey: [identifier, Boolean, usages, (given, extractable, uses) =>
    formats.generate(normalize(given, 'generateKey'), extractable, uses)],

  deriveKey: [identifier, key, identifier, Boolean, usages, async (given, base, type, ...rest) => {
    const normalized = normalize(given, 'deriveBits');
    const target = normalize(type, 'importKey');
    const [algorithm, size] = normalize(type, 'lengthOfKey');
    const derive = bindKey(normalized, base, 'deriveKey', 'deriveBits');
    const secret = await derive(algorithm.lengthOfKey(size));
    return formats.importKey('raw-secret', secret, target, ...rest);
  }],

  deriveBits: [identifier, key, (given, base, length = null) => {
    const bits = length === null ? null : convert.unsigned(32)(length, '3rd argument');
    return bufferOf(prepare(given, base, 'deriveBits')(bits));
  }],

  importKey: [format, (data) => data, identifier, Boolean, usages, (form, data, given, ...rest) => {
    const copy = (form === 'jwk' ? convert.jwk : bytes)(data, '2nd argument');
    return formats.importKey(form, copy, normalize(given, 'importKey'), ...rest);
  }],

  exportKey: [format, key, (form, state) => {
    const exported = formats.exportKey(form, state);
    return form === 'jwk' ? exported : exported.buffer;
  }],

  wrapKey: [format, key, key, identifier, (form, state, wrapper, given) => {
    const normalized = normalizeWrapping(given, 'wrapKey', 'encrypt');
    const wrap = bindKey(normalized, wrapper, 'wrapKey', 'encrypt');
    const exported = formats.exportKey(form, state);
    if (form !== 'jwk') return bufferOf(wrap(exported));
    // AES-KW takes only whole blocks, and JSON may end in spaces.
    const json = JSON.stringify(exported);
    const padding = wrapper.algorithm.name === 'AES-KW' ? -json.length & 7 : 0;
    return bufferOf(wrap(Buffer.from(json + ' '.repeat(padding))));
  }],

  unwrapKey: [
    format, bytes, key, identifier, identifier, Boolean, usages,
    async (form, wrapped, wrapper, given, type, ...rest) => {
      const normalized = normalizeWrapping(given, 'unwrapKey', 'decrypt');
      const target = normalize(type, 'importKey');
      const data = await bindKey(normalized, wrapper, 'unwrapKey', 'decrypt')(wrapped);
      return formats.importKey(form, form === 'jwk' ? parseJwk(data) : data, target, ...rest);
    },
  ],

  getPublicKey: [key, usages, formats.publicKeyOf],

  encapsulateBits: [identifier, key, async (given, state) => {
    const [secret, ciphertext] = await prepare(given, state, 'encapsulateBits', 'encapsulate')();
    return { sharedKey: secret.buffer, ciphertext: ciphertext.buffer };
  }],

  encapsulateKey: [identifier, key, identifier, Boolean, usages,
    async (given, state, type, ...rest) => {
      const target = normalize(type, 'importKey');
      const [secret, ciphertext] = await prepare(given, state, 'encapsulateKey', 'encapsulate')();
      const sharedKey = formats.importKey('raw-secret', secret, target, ...rest);
      return { sharedKey, ciphertext: ciphertext.buffer };
    }],

  decapsulateBits: [identifier, key, bytes, (given, state, ciphertext) =>
    bufferOf(prepare(given, state, 'decapsulateBits', 'decapsulate')(ciphertext))],

  decapsulateKey: [identifier, key, bytes, identifier, Boolean, usages,
    async (given, state, ciphertext, type, ...rest) => {
      const target = normalize(type, 'importKey');
      const secret = await prepare(given, state, 'decapsulateKey', 'decapsulate')(ciphertext);
      return formats.importKey('raw-secret', secret, target, ...rest);
    }],
};

class SubtleCrypto {
  constructor() {
    throw illegalConstructor();
  }

  static supports(operation, algorithm, extra = null) {
    requireArguments(arguments.length, 'operation', 'algorithm');
    return require('internal/crypto/web/support').supports(`${operation}`, algorithm, extra);
  }
}

for (const [name, entry] of Object.entries(METHODS)) {
  const [conversions, steps] = [entry.slice(0, -1), entry.at(-1)];
  const { length } = conversions;
  const prefix = `Failed to execute '${name}' on 'SubtleCrypto':`;
  const { [name]: method } = {
    async [name](...given) {
      subtles.of(this);
      if (given.length < length) {
        const problem = `${length} arguments required, but only ${given.length} present.`;
        throw typeError('ERR_MISSING_ARGS', `${prefix} ${problem}`);
      }
      const values = conversions.map((to, i) => to(given[i], `${prefix} ${ORDINALS[i]} argument`));
      return steps(...values, given[length]);
    },
  };
  SubtleCrypto.prototype[name] = Object.defineProperty(method, 'length', { value: length });
}

defineInterface(SubtleCrypto);

const subtle = subtles.attach(Object.create(SubtleCrypto.prototype), {});

module.exports = { SubtleCrypto, subtle };
