// Hash and Hmac.
'use strict';

const binding = require('binding/crypto');
const errors = require('binding/errors');
const { Buffer } = require('buffer');
const { LazyTransform, STATE } = require('internal/crypto/lazy-transform');
const { inherit } = require('internal/stream/base');

function Digester(handle, options) {
  LazyTransform.call(this, handle, options);
}

inherit(Digester, LazyTransform);

function unfinished({ [STATE]: state }) {
  if (state.result) throw errors.error('ERR_CRYPTO_HASH_FINALIZED', 'Digest already called');
  return state.handle;
}

function resultOf({ [STATE]: state }) {
  return (state.result ??= binding.finish(state.handle));
}

const encode = (bytes, encoding) =>
  Buffer.isEncoding(`${encoding ?? ''}`) ? bytes.toString(`${encoding}`) : bytes;

Object.assign(Digester.prototype, {
  update(data, encoding) {
    binding.update(unfinished(this), data, encoding);
    return this;
  },

  _transform(chunk, encoding, callback) {
    binding.update(unfinished(this), chunk, encoding);
    callback();
  },

  _flush(callback) {
    callback(null, resultOf(this));
  },
});

function Hash(algorithm, options) {
  if (!(this instanceof Hash)) return new Hash(algorithm, options);
  const source = algorithm instanceof Hash ? unfinished(algorithm) : algorithm;
  const handle = binding.startHash(source, options?.outputLength);
  if (!handle) throw new Error('Digest method not supported');
  Digester.call(this, handle, options);
}

inherit(Hash, Digester);

Hash.prototype.copy = function copy(options) {
  return new Hash(this, options);
};

/** It may follow the end of the stream, but not another call. */
Hash.prototype.digest = function digest(encoding) {
  const state = this[STATE];
  if (state.wasTaken) unfinished(this);
  state.wasTaken = true;
  return encode(resultOf(this), encoding);
};

function Hmac(algorithm, key, options) {
  if (!(this instanceof Hmac)) return new Hmac(algorithm, key, options);
  errors.requireString('hmac', algorithm);
  const secret = require('internal/crypto/keys').secretOf(key, options?.encoding);
  Digester.call(this, binding.startHmac(algorithm, secret), options);
}

inherit(Hmac, Digester);

/** A second call gives an empty result. */
Hmac.prototype.digest = function digest(encoding) {
  return encode(this[STATE].result ? Buffer.alloc(0) : resultOf(this), encoding);
};

module.exports = {
  Hash,
  Hmac,
  createHash: (algorithm, options) => new Hash(algorithm, options),
  createHmac: (algorithm, key, options) => new Hmac(algorithm, key, options),
};
