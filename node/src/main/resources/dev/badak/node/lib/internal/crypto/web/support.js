// SubtleCrypto.supports: makes the checks of a call that need neither its key nor its data.
'use strict';

const { algorithmNamed, normalize, normalizeWrapping } = require('internal/crypto/web/algorithms');
const { dictionary, identifier, text } = require('internal/crypto/web/conversions');

const WRAPPING = { wrapKey: ['encrypt', 'exportKey'], unwrapKey: ['decrypt', 'importKey'] };

function check([algorithm, parameters], length) {
  algorithm.check?.(parameters, length);
  return true;
}

function sizeOf(type, operation) {
  const [algorithm, parameters] = normalize(type, operation);
  return algorithm.lengthOfKey?.(parameters);
}

const named = (given) =>
  algorithmNamed(typeof given === 'string' ? given : dictionary({ name: text })(given, '').name);

/** Throws or gives false if it does not. `extra` is a length or a second algorithm. */
function accepts(operation, given, extra) {
  switch (operation) {
    case 'encrypt': case 'decrypt': case 'sign': case 'verify': case 'digest': case 'deriveBits':
      return check(normalize(given, operation), extra);
    case 'deriveKey':
      return accepts('deriveBits', given, sizeOf(extra, 'lengthOfKey'));
    case 'generateKey':
      return sizeOf(given, operation) !== null;
    case 'importKey':
      return Boolean(normalize(given, operation));
    case 'exportKey':
      return Boolean(named(given).usages) && !named(given).isSealed;
    case 'getPublicKey':
      return Boolean(named(given).keyType);
    case 'wrapKey': case 'unwrapKey': {
      const [cipherOperation, keyOperation] = WRAPPING[operation];
      return check(normalizeWrapping(given, operation, cipherOperation)) &&
        (extra === null || accepts(keyOperation, extra));
    }
    case 'encapsulateBits': case 'decapsulateBits':
      return Boolean(normalize(given, operation.slice(0, -'Bits'.length)));
    case 'encapsulateKey': case 'decapsulateKey':
      return accepts(operation.replace('Key', 'Bits'), given) &&
        !normalize(extra, 'importKey')[0].keyType;
    default:
      return false;
  }
}

function supports(operation, algorithm, extra) {
  try {
    return accepts(operation, identifier(algorithm), extra);
  } catch {
    return false;
  }
}

module.exports = { supports };
