// How CryptoKeys come to be, and how they are exported, for all algorithms alike.
'use strict';

const { copyBytes, randomBytes } = require('binding/crypto');
const { Buffer } = require('buffer');
const { secretState, stateOfHandle } = require('internal/crypto/keys');
const { algorithmNamed, normalize } = require('internal/crypto/web/algorithms');
const convert = require('internal/crypto/web/conversions');
const { createCryptoKey } = require('internal/crypto/web/crypto-key');

const { perform, refuse } = convert;

const binding = () => require('binding/crypto/keys');

const TYPE_IN_FORMAT = { spki: 'public', pkcs8: 'private', 'raw-seed': 'private' };

/** The type of key that a format other than JWK holds; undefined if the algorithm lacks it. */
function typeIn(format, algorithm) {
  if (format.startsWith('raw') && !algorithm.rawFormats.includes(format)) return undefined;
  const type = TYPE_IN_FORMAT[format] ?? (algorithm.keyType ? 'public' : 'secret');
  return algorithm.usages[type] && type;
}

function checkUsages(algorithm, usages, allowed) {
  if (usages.every((usage) => allowed.includes(usage))) return;
  throw refuse.Syntax(`Unsupported key usage for ${algorithm.name} key`);
}

/** Takes those of the usages that suit the key. */
function bind(key, [algorithm, parameters], extractable, usages) {
  const allowed = algorithm.usages[key.type];
  if (!allowed || (key.handle && binding().typeOf(key.handle) !== algorithm.keyType)) {
    throw refuse.Data('Invalid key type');
  } else if (algorithm.isSealed && extractable) {
    throw refuse.Syntax(`${algorithm.name} keys are not extractable`);
  }
  const details = { name: algorithm.name, ...algorithm.describe(parameters, key) };
  const granted = allowed.filter((usage) => usages.includes(usage));
  if (granted.length === 0 && key.type !== 'public') {
    throw refuse.Syntax(`Usages cannot be empty when importing a ${key.type} key.`);
  }
  return createCryptoKey(key, details, extractable, granted);
}

async function generate(normalized, extractable, usages) {
  const [algorithm, parameters] = normalized;
  checkUsages(algorithm, usages, Object.values(algorithm.usages).flat());
  const size = algorithm.keyType ? undefined : algorithm.lengthOfKey(parameters);
  const { secret, private: main = secret } = algorithm.usages;
  if (!main.some((usage) => usages.includes(usage))) {
    throw refuse.Syntax('Usages cannot be empty when creating a key.');
  }
  if (secret) {
    const bytes = await perform((done) => randomBytes(Math.ceil(size / 8), done));
    if (size % 8 !== 0) bytes[bytes.length - 1] &= 0xff00 >> (size % 8);
    return bind(secretState(bytes), normalized, extractable, usages);
  }
  const options = algorithm.generation(parameters);
  const pair = await perform((done) => binding().generate(algorithm.keyType, options, done));
  return {
    publicKey: bind(stateOfHandle(binding().publicPart(pair)), normalized, true, usages),
    privateKey: bind(stateOfHandle(pair), normalized, extractable, usages),
  };
}

/** `read` gives a handle, or else undefined or an error. */
function readPair(read) {
  let handle;
  try {
    handle = read();
  } catch (error) {
    throw refuse.Data('Invalid keyData', error);
  }
  if (!handle) throw refuse.Data('Invalid keyData');
  return stateOfHandle(handle);
}

function checkJwkLimits(jwk, algorithm, extractable, usages) {
  const signs = (algorithm.usages.secret ?? algorithm.usages.private).includes('sign');
  const { key_ops: operations = usages } = jwk;
  if (usages.length > 0 && jwk.use !== undefined && jwk.use !== (signs ? 'sig' : 'enc')) {
    throw refuse.Data('Invalid JWK "use" Parameter');
  } else if (jwk.key_ops && new Set(operations).size < operations.length) {
    throw refuse.Data('Duplicate key operation');
  } else if (!usages.every((usage) => operations.includes(usage))) {
    throw refuse.Data('Key operations and usage mismatch');
  } else if (jwk.ext === false && extractable) {
    throw refuse.Data('JWK "ext" Parameter and extractable mismatch');
  }
}

function jwkTypeOf({ keyType }) {
  if (!keyType) return 'oct';
  return { rsa: 'RSA', ec: 'EC' }[keyType] ?? (keyType.startsWith('ml-') ? 'AKP' : 'OKP');
}

/** The values that `alg` may have; undefined if it is not checked. */
function jwkNamesFor(algorithm, details) {
  if (algorithm.name === 'ECDSA') return [`ES${details.namedCurve.slice(2).replace('521', '512')}`];
  const name = algorithm.jwkName?.(details);
  return name && (name.startsWith('Ed') ? [name, 'EdDSA'] : [name]);
}

function importJwk(jwk, normalized, extractable, usages) {
  const [algorithm, parameters] = normalized;
  const isPrivate = (jwk.d ?? jwk.priv) !== undefined;
  const { secret, [isPrivate ? 'private' : 'public']: allowed = secret } = algorithm.usages;
  checkUsages(algorithm, usages, allowed);
  if (jwk.kty === undefined) throw refuse.Data('Invalid keyData');
  if (jwk.kty !== jwkTypeOf(algorithm)) throw refuse.Data('Invalid JWK "kty" Parameter');
  checkJwkLimits(jwk, algorithm, extractable, usages);
  if (jwk.crv !== undefined && !secret && jwk.crv !== (parameters.namedCurve ?? algorithm.name)) {
    throw refuse.Data('JWK "crv" does not match the requested algorithm');
  }
  if (secret && jwk.k === undefined) throw refuse.Data('Invalid keyData');
  const key = secret
    ? secretState(copyBytes('key', Buffer.from(jwk.k, 'base64url')))
    : readPair(() => binding().readJwk(jwk, false));
  const result = bind(key, normalized, extractable, usages);
  const names = jwkNamesFor(algorithm, result.algorithm);
  if (jwk.alg !== undefined && names && !names.includes(jwk.alg)) {
    throw refuse.Data('JWK "alg" does not match the requested algorithm');
  }
  return result;
}

/** The data is the caller's own copy. */
function importKey(format, data, normalized, extractable, usages) {
  const [algorithm, parameters] = normalized;
  if (format === 'jwk' && !algorithm.isSealed) {
    return importJwk(data, normalized, extractable, usages);
  }
  const type = format !== 'jwk' && typeIn(format, algorithm);
  if (!type) throw refuse.NotSupported(`Unable to import ${algorithm.name} using ${format} format`);
  checkUsages(algorithm, usages, algorithm.usages[type]);
  const read = () => (format.startsWith('raw')
    ? binding().readRaw(parameters.namedCurve ?? algorithm.keyType, data, type === 'private')
    : binding().readDer(format, data));
  const key = type === 'secret' ? secretState(copyBytes('key', data)) : readPair(read);
  return bind(key, normalized, extractable, usages);
}

/** KeyObject's `toCryptoKey`. */
function adopt(key, identifier, extractable, keyUsages) {
  const normalized = normalize(convert.identifier(identifier), 'importKey');
  const usages = convert.usages(keyUsages, 'keyUsages');
  const [algorithm] = normalized;
  if (Boolean(key.handle) !== Boolean(algorithm.keyType)) {
    throw refuse.NotSupported('Unrecognized algorithm name');
  }
  checkUsages(algorithm, usages, algorithm.usages[key.type]);
  return bind(key, normalized, Boolean(extractable), usages);
}

function exportJwk({ key, algorithm: details, extractable, usages }, algorithm) {
  const alg = algorithm.jwkName?.(details);
  return {
    key_ops: [...usages],
    ext: extractable,
    ...(alg && { alg }),
    ...(key.handle
      ? binding().writeJwk(key.handle)
      : { kty: 'oct', k: key.bytes.toString('base64url') }),
  };
}

/** Gives a JWK or fresh bytes. */
function exportKey(format, state) {
  const { key: { type, bytes, handle }, algorithm: { name } } = state;
  const algorithm = algorithmNamed(name);
  if (algorithm.isSealed) throw refuse.NotSupported(`${name} key export is not supported`);
  if (!state.extractable) throw refuse.InvalidAccess('key is not extractable');
  if (format === 'jwk') return exportJwk(state, algorithm);
  const held = typeIn(format, algorithm);
  if (held !== type) {
    const message = `Unable to export ${name} ${type} key using ${format} format`;
    throw held ? refuse.InvalidAccess(message) : refuse.NotSupported(message);
  }
  if (bytes) return copyBytes('key', bytes);
  if (!format.startsWith('raw')) return binding().write(handle, { format: 'der', type: format });
  return type === 'public' ? binding().writeRawPublic(handle) : binding().writeRawSecret(handle);
}

function publicKeyOf({ key, algorithm: details }, usages) {
  if (key.type !== 'private') {
    throw (key.handle ? refuse.InvalidAccess : refuse.NotSupported)('key must be a private key');
  }
  const algorithm = algorithmNamed(details.name);
  checkUsages(algorithm, usages, algorithm.usages.public);
  return bind(stateOfHandle(binding().publicPart(key.handle)), [algorithm, details], true, usages);
}

module.exports = { adopt, exportKey, generate, importKey, publicKeyOf };
