// Checks the options of `tls.createSecureContext`, and puts them in the JDK's terms.
'use strict';

const errors = require('binding/errors');
const binding = require('binding/tls');
const { selectGroups, selectSchemes } = require('internal/tls/algorithms');
const { selectCiphers } = require('internal/tls/ciphers');
const tls = require('tls');

const VERSIONS = ['TLSv1', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3'];
/** The bits of `secureOptions`. The first four each turn off one of the versions. */
const NO_VERSION = [1 << 26, 1 << 28, 1 << 27, 1 << 29];
const SERVER_PREFERENCE = 1 << 22;
const NO_RENEGOTIATION = 1 << 30;
const TICKET_KEYS_SIZE = 48;
const DEFAULT_SESSION_TIMEOUT = 300;

/** For each native context, what the sockets that use it need to know of its options. */
const settings = new WeakMap();

const isGiven = (value) => value !== undefined && value !== null;

function listOf(value) {
  return Array.isArray(value) ? value : [value].filter(Boolean);
}

function requireContent(name, value) {
  if (typeof value === 'string' || ArrayBuffer.isView(value)) return value;
  const expected = 'of type string or an instance of Buffer, TypedArray, or DataView';
  throw errors.invalidType(`options.${name}`, expected, value);
}

function optionalString(name, value) {
  return isGiven(value) ? errors.requireString(`options.${name}`, value) : undefined;
}

function versionIndex(version, limit) {
  if (VERSIONS.includes(version)) return VERSIONS.indexOf(version);
  throw errors.typeError('ERR_TLS_INVALID_PROTOCOL_VERSION',
    `${JSON.stringify(version)} is not a valid ${limit} TLS protocol version`);
}

function boundsOfMethod(method) {
  const family = /^(.*?)_(client_|server_)?method$/.exec(method)?.[1];
  if (family === 'TLS') return [VERSIONS[0], VERSIONS.at(-1)];
  if (family === 'SSLv23') return [tls.DEFAULT_MIN_VERSION, 'TLSv1.2'];
  if (/^TLSv1(_[12])?$/.test(family)) return [family.replace('_', '.'), family.replace('_', '.')];
  throw errors.typeError('ERR_TLS_INVALID_PROTOCOL_METHOD',
    /^SSLv[23]$/.test(family) ? `${family} methods disabled` : `Unknown method: ${method}`);
}

function versionsOf({ secureProtocol, minVersion, maxVersion, secureOptions }) {
  if (secureProtocol && isGiven(minVersion ?? maxVersion)) {
    throw errors.typeError('ERR_TLS_PROTOCOL_VERSION_CONFLICT',
      `TLS protocol version ${JSON.stringify(minVersion ?? maxVersion)} conflicts with ` +
      `secureProtocol ${JSON.stringify(secureProtocol)}`);
  }
  const [least, most] = secureProtocol ?
    boundsOfMethod(secureProtocol) :
    [minVersion ?? tls.DEFAULT_MIN_VERSION, maxVersion ?? tls.DEFAULT_MAX_VERSION];
  const from = versionIndex(least, 'minimum');
  const to = versionIndex(most, 'maximum');
  return VERSIONS.filter((_, i) => i >= from && i <= to && (secureOptions & NO_VERSION[i]) === 0);
}

function refuseTicketKeys(name, keys) {
  if (!ArrayBuffer.isView(keys)) {
    throw errors.invalidType(name, 'an instance of Buffer, TypedArray, or DataView', keys);
  }
  if (keys.byteLength === TICKET_KEYS_SIZE) throw errors.unsupported('chosen TLS ticket keys');
  throw errors.invalidValue(name, keys.byteLength,
    'is invalid: Session ticket keys must be a 48-byte buffer');
}

function refuseUnsupported(options) {
  for (const name of ['clientCertEngine', 'privateKeyEngine', 'privateKeyIdentifier']) {
    if (optionalString(name, options[name]) !== undefined) {
      throw errors.error('ERR_CRYPTO_CUSTOM_ENGINE_NOT_SUPPORTED',
        `Badak has no OpenSSL engines, and so does not support options.${name}`);
    }
  }
  if (isGiven(options.ticketKeys)) refuseTicketKeys('options.ticketKeys', options.ticketKeys);
  if (options.certificateCompression?.length > 0) {
    throw errors.unsupported('compressed TLS certificates');
  }
}

function configure(context, options) {
  const { secureOptions, sessionTimeout } = options;
  const versions = versionsOf(options);
  const list = optionalString('ciphers', options.ciphers) || tls.DEFAULT_CIPHERS;
  const { modern, older, level } = selectCiphers(list);
  const curves = optionalString('ecdhCurve', options.ecdhCurve) ?? tls.DEFAULT_ECDH_CURVE;
  const sigalgs = optionalString('sigalgs', options.sigalgs);
  const schemes = sigalgs === undefined ? undefined : selectSchemes(sigalgs);
  const available = binding.availableVersions().filter((version) => versions.includes(version));
  const usable = available.filter((version) => (version === 'TLSv1.3' ? modern : older).length > 0);
  let obstacle;
  if (versions.length > 0 && available.length === 0) obstacle = versions.join(' or ');
  else if (available.length > 0 && usable.length === 0) obstacle = `the ciphers ${list}`;
  settings.set(context, {
    schemes, obstacle, allowsRenegotiation: (secureOptions & NO_RENEGOTIATION) === 0,
  });
  context.configure({
    versions: usable,
    suites: [...modern, ...older],
    groups: curves === 'auto' ? undefined : selectGroups(curves),
    schemes,
    level,
    prefersOwnOrder: Boolean(options.honorCipherOrder || secureOptions & SERVER_PREFERENCE),
    allowsPartialChain: Boolean(options.allowPartialTrustChain),
    usesDefaultRoots: !options.ca,
    sessionTimeout: (isGiven(sessionTimeout) &&
      errors.requireInteger('options.sessionTimeout', sessionTimeout, 0, 2 ** 31 - 1)) ||
      DEFAULT_SESSION_TIMEOUT,
  });
}

function addCredentials(context, options) {
  const passphraseOf = (item) =>
    optionalString('passphrase', item?.passphrase ?? options.passphrase);
  const contents = (name) => listOf(options[name]).map((item) => requireContent(name, item));
  for (const pem of contents('ca')) context.addCACert(pem);
  for (const pem of contents('cert')) context.setCert(pem);
  for (const key of listOf(options.key)) {
    const pem = Array.isArray(options.key) ? key?.pem ?? key : key;
    context.setKey(requireContent('key', pem), passphraseOf(key));
  }
  for (const pem of contents('crl')) context.addCRL(pem);
  for (const pfx of listOf(options.pfx)) {
    try {
      context.loadPKCS12(requireContent('pfx', pfx?.buf ?? pfx), passphraseOf(pfx));
    } catch (problem) {
      if (problem.code !== 'ERR_NOT_SUPPORTED') throw problem;
      throw errors.error('ERR_CRYPTO_UNSUPPORTED_OPERATION', 'Unsupported PKCS12 PFX data');
    }
  }
}

function SecureContext(secureProtocol, secureOptions, minVersion, maxVersion) {
  const context = createSecureContext({ secureProtocol, secureOptions, minVersion, maxVersion });
  return new.target ? Object.setPrototypeOf(context, new.target.prototype) : context;
}

function createSecureContext(given) {
  const options = given || {};
  refuseUnsupported(options);
  optionalString('sessionIdContext', options.sessionIdContext);
  if (isGiven(options.dhparam)) requireContent('dhparam', options.dhparam);
  const context = binding.createContext();
  configure(context, options);
  addCredentials(context, options);
  return { __proto__: SecureContext.prototype, context };
}

/** The native context of what a program gave as a secure context, or undefined. */
function nativeOf(value) {
  return [value?.context, value].find((candidate) => settings.has(candidate));
}

/** Takes either a secure context or the options for one. */
function toNative(value) {
  return nativeOf(value) ?? tls.createSecureContext(value).context;
}

/** The JVM's security settings may rule out all that the program asked for. */
function requireUsable(context) {
  const { obstacle } = settings.get(context);
  if (obstacle === undefined) return context;
  throw errors.unsupported(`${obstacle} under this JVM's jdk.tls.disabledAlgorithms`);
}

function settingsOf(context) {
  return settings.get(context);
}

module.exports = {
  SecureContext, createSecureContext, nativeOf, refuseTicketKeys, requireUsable, settingsOf,
  toNative,
};
