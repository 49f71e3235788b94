// Web IDL's conversions for Web Crypto's arguments, and its errors. Each conversion takes a value
// and the words for where that came from.
'use strict';

const { copyBytes } = require('binding/crypto');
const { typeError } = require('binding/errors');
const { cryptoKeys } = require('internal/crypto/keys');
const { isArrayBuffer } = require('util/types');

const USAGES = `encrypt decrypt sign verify deriveKey deriveBits wrapKey unwrapKey encapsulateKey
  encapsulateBits decapsulateKey decapsulateBits`.split(/\s+/);
const FORMATS = ['raw', 'raw-public', 'raw-seed', 'raw-secret', 'pkcs8', 'spki', 'jwk'];

/** For instance `refuse.Data(message)` is a DataError. */
const refuse = {};
for (const kind of ['Data', 'InvalidAccess', 'NotSupported', 'Operation', 'Syntax']) {
  refuse[kind] = (message, cause) => {
    const name = `${kind}Error`;
    return new DOMException(message, cause === undefined ? name : { name, cause });
  };
}

const wrongType = (where, problem) => typeError('ERR_INVALID_ARG_TYPE', `${where} ${problem}.`);

/** A copy, for the program may change the original before the work is done. */
function bytes(value, where) {
  if (!isArrayBuffer(ArrayBuffer.isView(value) ? value.buffer : value)) {
    throw wrongType(where, 'is not instance of ArrayBuffer, Buffer, TypedArray, or DataView');
  }
  return copyBytes(where, value);
}

const unsigned = (bits) => (value, where) => {
  const number = Math.trunc(+value);
  if (number >= 0 && number < 2 ** bits) return number + 0;
  const message = `${where} is outside the expected range of 0 to ${2 ** bits - 1}.`;
  throw typeError('ERR_OUT_OF_RANGE', message);
};

const text = (value) => `${value}`;

const oneOf = (type, names) => (value, where) => {
  const name = text(value);
  if (names.includes(name)) return name;
  const message = `${where} '${name}' is not a valid enum value of type ${type}.`;
  throw typeError('ERR_INVALID_ARG_VALUE', message);
};

const listOf = (convert) => (value, where) => {
  if (Object(value) !== value || typeof value[Symbol.iterator] !== 'function') {
    throw wrongType(where, 'can not be converted to sequence');
  }
  return Array.from(value, (item) => convert(item, where));
};

/** The state of a CryptoKey. */
function key(value, where) {
  const state = cryptoKeys.find(value);
  if (!state) throw wrongType(where, 'is not of type CryptoKey');
  return state;
}

function identifier(value) {
  return Object(value) === value ? value : text(value);
}

/** `members` has a conversion for each name, which ends in a question mark if it is optional. */
const dictionary = (members) => (value, where) => {
  if (value !== undefined && value !== null && Object(value) !== value) {
    throw wrongType(where, 'can not be converted to a dictionary');
  }
  const result = {};
  for (const member of Object.keys(members).sort()) {
    const name = member.replace('?', '');
    const given = value?.[name];
    if (given !== undefined) {
      result[name] = members[member](given, `${name} in ${where}`);
    } else if (name === member) {
      throw typeError('ERR_MISSING_OPTION', `${where} lacks '${name}', which is required.`);
    }
  }
  return result;
};

const JWK_TEXTS = 'kty use alg crv x y d n e p q dp dq qi k pub priv'.split(' ');

const jwk = dictionary({
  ...Object.fromEntries(JWK_TEXTS.map((name) => [`${name}?`, text])),
  'ext?': Boolean,
  'key_ops?': listOf(text),
});

/** The promise of a job of the binding, whose failure is an OperationError. */
function perform(job) {
  return new Promise((resolve, reject) => {
    const fail = (error) =>
      reject(refuse.Operation('The operation failed for an operation-specific reason', error));
    try {
      job((error, result) => (error ? fail(error) : resolve(result)));
    } catch (error) {
      fail(error);
    }
  });
}

module.exports = {
  bytes, dictionary, identifier, jwk, key, perform, refuse, text, unsigned,
  format: oneOf('KeyFormat', FORMATS),
  usages: listOf(oneOf('KeyUsage', USAGES)),
};
