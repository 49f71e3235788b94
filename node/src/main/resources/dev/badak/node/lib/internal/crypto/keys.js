// KeyObject. There are only secret keys.
'use strict';

const { copyBytes, timingSafeEqual } = require('binding/crypto');
const errors = require('binding/errors');
const { Buffer } = require('buffer');
const { brand, illegalConstructor } = require('internal/web/interface');

const keys = brand('KeyObject');

class KeyObject {
  constructor() {
    throw illegalConstructor();
  }

  get type() {
    return keys.of(this).type;
  }

  equals(other) {
    const [ours, theirs] = [keys.of(this).bytes, keys.ofArgument('otherKeyObject', other).bytes];
    return ours.length === theirs.length && timingSafeEqual(ours, theirs);
  }
}

Object.defineProperty(KeyObject.prototype, Symbol.toStringTag, {
  value: 'KeyObject',
  configurable: true,
});

class SecretKeyObject extends KeyObject {
  get symmetricKeySize() {
    return keys.of(this).bytes.length;
  }

  export(options = {}) {
    const { bytes } = keys.of(this);
    const { format = 'buffer' } = errors.requireObject('options', options);
    if (format === 'buffer') return copyBytes('key', bytes);
    if (format === 'jwk') return { kty: 'oct', k: bytes.toString('base64url') };
    throw errors.invalidValue(
      'options.format',
      format,
      "must be one of: undefined, 'buffer', 'jwk'",
    );
  }
}

/** What the binding takes for a secret, which it checks. */
function secretOf(key, encoding) {
  if (typeof key === 'string' && encoding && encoding !== 'buffer')
    return Buffer.from(key, encoding);
  return keys.find(key)?.bytes ?? key;
}

function createSecretKey(key, encoding) {
  const bytes = copyBytes('key', secretOf(key, encoding));
  return keys.attach(Object.create(SecretKeyObject.prototype), { type: 'secret', bytes });
}

module.exports = { KeyObject, createSecretKey, secretOf };
