// Web Crypto's symmetric ciphers. See algorithms.js for their shape.
'use strict';

const binding = require('binding/crypto/ciphers');
const { Buffer } = require('buffer');
const { bytes, perform, refuse, unsigned } = require('internal/crypto/web/conversions');

const AES_LENGTHS = [128, 192, 256];
const WRAPPING = ['wrapKey', 'unwrapKey'];
const USAGES = { secret: ['encrypt', 'decrypt', ...WRAPPING] };
const AEAD_MEMBERS = { iv: bytes, 'additionalData?': bytes, 'tagLength?': unsigned(8) };

/** RFC 3394's. */
const WRAP_IV = Buffer.alloc(8, 0xa6);

/** `settingsOf` checks the parameters, and gives the IV and the binding's tuning. */
function operations(nameOf, settingsOf) {
  const run = (encrypts) => (parameters, { key }, data) => {
    const { iv, ...tuning } = settingsOf(parameters, data);
    return perform((done) => {
      const cipher = binding.start(nameOf(key.bytes.length * 8), encrypts, key.bytes, iv, tuning);
      if (parameters.additionalData) binding.associate(cipher, parameters.additionalData);
      binding.processAll(cipher, data, done);
    });
  };
  const check = (parameters) => settingsOf(parameters, []);
  return { check, encrypt: run(true), decrypt: run(false) };
}

function requireBlock(name, block) {
  if (block.length !== 16) throw refuse.Operation(`algorithm.${name} must be 16 bytes long`);
  return block;
}

const authenticated = (name, tagLengths) => ({ iv, tagLength = 128 }) => {
  if (!tagLengths.includes(tagLength)) {
    throw refuse.Operation(`${tagLength} is not a valid ${name} tag length`);
  }
  return { iv, tagLength: tagLength / 8 };
};

function counting({ counter, length }, data) {
  if (length === 0 || length > 128) {
    throw refuse.Operation('AES-CTR algorithm.length must be between 1 and 128');
  }
  // The counter would come round, and the key stream repeat.
  if (data.length > 16 * 2 ** length) throw refuse.Operation('The data outlasts the counter');
  return { iv: requireBlock('counter', counter), counterBits: length };
}

function aes(mode, members, settingsOf) {
  const wraps = mode === 'KW';
  const sized = { length: unsigned(16) };
  const [forward, backward] = wraps ? WRAPPING : ['encrypt', 'decrypt'];
  return {
    name: `AES-${mode}`,
    parameters: {
      [forward]: members,
      [backward]: members,
      generateKey: sized,
      lengthOfKey: sized,
      importKey: {},
    },
    usages: wraps ? { secret: WRAPPING } : USAGES,
    rawFormats: mode === 'OCB' ? ['raw-secret'] : ['raw', 'raw-secret'],
    jwkName: ({ length }) => `A${length}${mode}`,
    ...operations((bits) => `aes-${bits}-${wraps ? 'wrap' : mode}`, settingsOf),

    lengthOfKey({ length }) {
      if (AES_LENGTHS.includes(length)) return length;
      throw refuse.Operation('AES key length must be 128, 192, or 256 bits');
    },

    describe(parameters, key) {
      const length = key.bytes.length * 8;
      if (!AES_LENGTHS.includes(length)) throw refuse.Data('Invalid key length');
      return { length };
    },
  };
}

const chaCha = {
  name: 'ChaCha20-Poly1305',
  parameters: {
    encrypt: AEAD_MEMBERS, decrypt: AEAD_MEMBERS, generateKey: {}, lengthOfKey: {}, importKey: {},
  },
  usages: USAGES,
  rawFormats: ['raw-secret'],
  jwkName: () => 'C20P',
  lengthOfKey: () => 256,
  ...operations(() => 'chacha20-poly1305', authenticated('ChaCha20-Poly1305', [128])),

  describe(parameters, key) {
    if (key.bytes.length !== 32) throw refuse.Data('Invalid key length');
    return {};
  },
};

module.exports = [
  aes('CBC', { iv: bytes }, ({ iv }) => ({ iv: requireBlock('iv', iv) })),
  aes('CTR', { counter: bytes, length: unsigned(8) }, counting),
  aes('GCM', AEAD_MEMBERS, authenticated('AES-GCM', [32, 64, 96, 104, 112, 120, 128])),
  aes('OCB', AEAD_MEMBERS, authenticated('AES-OCB', [64, 96, 128])),
  aes('KW', {}, () => ({ iv: WRAP_IV })),
  chaCha,
];
