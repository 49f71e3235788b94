// Key exchange groups and signature schemes: their numbers, and their names in OpenSSL and the JDK.
'use strict';

const { error, invalidValue, unsupported } = require('binding/errors');

const GROUPS = [
  [23, 'secp256r1', 256, 'prime256v1', 'P-256'],
  [24, 'secp384r1', 384, 'secp384r1', 'P-384'],
  [25, 'secp521r1', 521, 'secp521r1', 'P-521'],
  [29, 'x25519', 253, 'X25519'],
  [30, 'x448', 448, 'X448'],
  ...[2048, 3072, 4096, 6144, 8192].map((size, index) => [256 + index, `ffdhe${size}`, size]),
].map(([number, standardName, size, ...names]) => ({ number, standardName, size, names }));

const MISSING_GROUP = /mlkem|^brainpoolP|^sec[pt]\d+[kr]\d$|^prime\d+v\d$/i;

const SCHEMES = [
  [0x807, 'ed25519', 'Ed25519+UNDEF'],
  [0x808, 'ed448', 'Ed448+UNDEF'],
  ...[256, 384, 512].flatMap((bits, index) => [
    [0x403 + 0x100 * index, `ecdsa_secp${[256, 384, 521][index]}r1_sha${bits}`, `ECDSA+SHA${bits}`],
    [0x804 + index, `rsa_pss_rsae_sha${bits}`, `RSA-PSS+SHA${bits}`],
    [0x809 + index, `rsa_pss_pss_sha${bits}`, `RSA-PSS+SHA${bits}`],
    [0x401 + 0x100 * index, `rsa_pkcs1_sha${bits}`, `RSA+SHA${bits}`],
  ]),
].map(([number, standardName, name]) => ({ number, standardName, name }));

/** A name may carry OpenSSL's marks: `?` if it is optional, and `*` if a key is sent for it. */
function selectGroups(list) {
  const chosen = list.split(/[:/]/).flatMap((item) => {
    const wanted = item.replace(/^[?*]+/, '').toLowerCase();
    const group = GROUPS.find(({ standardName, names }) =>
      standardName === wanted || names.some((name) => name.toLowerCase() === wanted));
    if (group || item.includes('?') || MISSING_GROUP.test(wanted)) return group?.standardName ?? [];
    throw error('ERR_CRYPTO_OPERATION_FAILED', 'Failed to set ECDH curve');
  });
  if (chosen.length === 0) throw unsupported(`the TLS groups ${list}`);
  return chosen;
}

function selectSchemes(list) {
  const chosen = list.split(':').flatMap((wanted) =>
    SCHEMES.find(({ standardName, name }) =>
      standardName === wanted.toLowerCase() || name === wanted)?.standardName ?? []);
  if (chosen.length === 0) throw invalidValue('options.sigalgs', list);
  return chosen;
}

/** `own` is what `selectSchemes` gave, or undefined for all. */
function sharedSchemes(numbers, own) {
  return numbers
    .flatMap((number) => SCHEMES.find((scheme) => scheme.number === number) ?? [])
    .filter((scheme) => own?.includes(scheme.standardName) ?? true)
    .map((scheme) => scheme.name);
}

function ephemeralKeyInfo({ group, primeBits }) {
  const { names = [], size = primeBits } = GROUPS.find(({ number }) => number === group) ?? {};
  if (size === 0) return {};
  return names.length > 0 ? { type: 'ECDH', name: names[0], size } : { type: 'DH', size };
}

module.exports = { ephemeralKeyInfo, selectGroups, selectSchemes, sharedSchemes };
