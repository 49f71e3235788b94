// Web Crypto's asymmetric algorithms. See algorithms.js for their shape. These also have `keyType`,
// which is Node's name, and `generation(parameters)`, which gives the binding's options.
'use strict';

const binding = require('binding/crypto/keys');
const { Buffer } = require('buffer');
const { RSA_PKCS1_OAEP_PADDING, RSA_PKCS1_PSS_PADDING } = require('internal/crypto/constants');
const { hash, jwkSuffixOf } = require('internal/crypto/web/algorithms');
const { bytes, key, perform, refuse, text, unsigned } = require('internal/crypto/web/conversions');

const CURVES = {
  __proto__: null, 'P-256': 'prime256v1', 'P-384': 'secp384r1', 'P-521': 'secp521r1',
};
const SIGNING = { public: ['verify'], private: ['sign'] };

/** Joins a kind of key to what is done with it. */
const combine = (name, kind, use) =>
  ({ name, ...kind, ...use, parameters: { ...kind.parameters, ...use.parameters } });

const rsaKeys = (jwkName) => ({
  keyType: 'rsa',
  parameters: {
    generateKey: { modulusLength: unsigned(32), publicExponent: bytes, hash },
    importKey: { hash },
  },
  rawFormats: [],
  jwkName: (algorithm) => jwkSuffixOf(algorithm.hash) && jwkName(jwkSuffixOf(algorithm.hash)),
  generation: ({ modulusLength, publicExponent }) =>
    ({ bits: modulusLength, exponent: publicExponent }),

  describe(parameters, { handle }) {
    const { modulusLength, publicExponent } = binding.detailsOf(handle);
    const digits = publicExponent.toString(16);
    const exponent = Buffer.from(digits.length % 2 ? `0${digits}` : digits, 'hex');
    return { modulusLength, publicExponent: new Uint8Array(exponent), hash: parameters.hash };
  },
});

function namedCurve(value) {
  const name = text(value);
  if (!CURVES[name]) throw refuse.NotSupported('Unrecognized namedCurve');
  return name;
}

const ecKeys = {
  keyType: 'ec',
  parameters: { generateKey: { namedCurve }, importKey: { namedCurve } },
  rawFormats: ['raw', 'raw-public'],
  generation: (parameters) => ({ curve: parameters.namedCurve }),

  describe(parameters, { handle }) {
    if (binding.detailsOf(handle).namedCurve !== CURVES[parameters.namedCurve]) {
      throw refuse.Data('Named curve mismatch');
    }
    return { namedCurve: parameters.namedCurve };
  },
};

const octetKeys = (name) => ({
  keyType: name.toLowerCase(),
  parameters: { generateKey: {}, importKey: {} },
  rawFormats: name.startsWith('ML-') ? ['raw-public', 'raw-seed'] : ['raw', 'raw-public'],
  jwkName: name.startsWith('X') ? undefined : () => name,
  generation: () => ({}),
  describe: () => ({}),
});

/** `optionsOf` takes the parameters, and gives the binding's options. */
function signing(members, optionsOf) {
  const schemeOf = (parameters, { key: { handle }, algorithm }) =>
    ({ key: handle, digest: algorithm.hash?.name, ...optionsOf(parameters) });
  return {
    parameters: { sign: members, verify: members },
    usages: SIGNING,
    sign: (parameters, signer, data) =>
      perform((done) => binding.sign(schemeOf(parameters, signer), data, done)),
    verify: (parameters, signer, data, signature) =>
      perform((done) => binding.verify(schemeOf(parameters, signer), data, signature, done)),
  };
}

const inContext = signing({ 'context?': bytes }, ({ context }) => {
  if (context?.length > 255) throw new RangeError('context string must be at most 255 bytes');
  return { context };
});

const applyOaep = (operation) => ({ label }, { key: { handle }, algorithm }, data) => {
  const digest = algorithm.hash.name;
  const options = { operation, key: handle, padding: RSA_PKCS1_OAEP_PADDING, digest, label };
  return perform((done) => binding.applyRsa(options, data, done));
};

const oaep = {
  parameters: { encrypt: { 'label?': bytes }, decrypt: { 'label?': bytes } },
  usages: { public: ['encrypt', 'wrapKey'], private: ['decrypt', 'unwrapKey'] },
  encrypt: applyOaep('publicEncrypt'),
  decrypt: applyOaep('privateDecrypt'),
};

const agreement = {
  parameters: { deriveBits: { public: key } },
  usages: { public: [], private: ['deriveKey', 'deriveBits'] },

  async deriveBits({ public: theirs }, ours, length) {
    if (theirs.key.type !== 'public') {
      throw refuse.InvalidAccess('algorithm.public must be a public key');
    } else if (theirs.algorithm.name !== ours.algorithm.name) {
      throw refuse.InvalidAccess('The public and private keys must be of the same type');
    } else if (theirs.algorithm.namedCurve !== ours.algorithm.namedCurve) {
      throw refuse.InvalidAccess('Named curve mismatch');
    }
    const secret = await perform((done) => binding.agree(ours.key.handle, theirs.key.handle, done));
    if (length === null) return secret;
    if (length > secret.length * 8) throw refuse.Operation('derived bit length is too small');
    const cut = new Uint8Array(secret.subarray(0, Math.ceil(length / 8)));
    if (length % 8 !== 0) cut[cut.length - 1] &= 0xff00 >> (length % 8);
    return cut;
  },
};

const encapsulation = {
  parameters: { encapsulate: {}, decapsulate: {} },
  usages: {
    public: ['encapsulateKey', 'encapsulateBits'],
    private: ['decapsulateKey', 'decapsulateBits'],
  },
  encapsulate: (parameters, { key: { handle } }) =>
    perform((done) => binding.encapsulate(handle, done)),
  decapsulate: (parameters, { key: { handle } }, ciphertext) =>
    perform((done) => binding.decapsulate(handle, ciphertext, done)),
};

const withOctetKeys = (names, use) =>
  names.split(' ').map((name) => combine(name, octetKeys(name), use));

module.exports = [
  combine('RSASSA-PKCS1-v1_5', rsaKeys((bits) => `RS${bits}`), signing({}, () => ({}))),
  combine(
    'RSA-PSS',
    rsaKeys((bits) => `PS${bits}`),
    signing({ saltLength: unsigned(32) }, ({ saltLength }) =>
      ({ padding: RSA_PKCS1_PSS_PADDING, saltLength })),
  ),
  combine('RSA-OAEP', rsaKeys((bits) => (bits === '1' ? 'RSA-OAEP' : `RSA-OAEP-${bits}`)), oaep),
  combine(
    'ECDSA',
    ecKeys,
    signing({ hash }, (parameters) => ({ digest: parameters.hash.name, isFlat: true })),
  ),
  combine('ECDH', ecKeys, agreement),
  ...withOctetKeys('Ed25519', signing({}, () => ({}))),
  ...withOctetKeys('Ed448 ML-DSA-44 ML-DSA-65 ML-DSA-87', inContext),
  ...withOctetKeys('X25519 X448', agreement),
  ...withOctetKeys('ML-KEM-512 ML-KEM-768 ML-KEM-1024', encapsulation),
];
