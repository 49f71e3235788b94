// X509Certificate.
'use strict';

const binding = require('binding/crypto/keys');
const errors = require('binding/errors');
const { keyObjectOf, keys, stateOfHandle } = require('internal/crypto/keys');
const { brand, defineInterface } = require('internal/web/interface');

const certificates = brand('X509Certificate');

/** The properties that `inspect` shows. */
const SHOWN = `subject subjectAltName issuer infoAccess validFrom validTo validFromDate validToDate
  fingerprint fingerprint256 fingerprint512 keyUsage serialNumber signatureAlgorithm
  signatureAlgorithmOid`.split(/\s+/);

const USUAL_RULES = {
  wildcards: true,
  partialWildcards: true,
  multiLabelWildcards: false,
  singleLabelSubdomains: false,
};

const handleOf = (certificate) => certificates.of(certificate).handle;

function propertiesOf(certificate) {
  const state = certificates.of(certificate);
  return (state.properties ??= binding.describeCertificate(state.handle, false));
}

function rulesOf(options = {}) {
  const { subject = 'default' } = errors.requireObject('options', options);
  if (!['default', 'always', 'never'].includes(errors.requireString('options.subject', subject))) {
    throw errors.invalidValue('options.subject', subject);
  }
  const rules = { subject };
  for (const [name, usual] of Object.entries(USUAL_RULES)) {
    const { [name]: value = usual } = options;
    rules[name] = errors.requireBoolean(`options.${name}`, value);
  }
  return rules;
}

function requireKey(key, type) {
  const state = keys.ofArgument('pkey', key);
  if (state.type !== type) throw errors.invalidValue('pkey', key);
  return state.handle;
}

class X509Certificate {
  constructor(buffer) {
    certificates.attach(this, { handle: binding.readCertificate(buffer) });
  }

  get issuerCertificate() {
    return certificates.of(this).issuer;
  }

  get publicKey() {
    const state = certificates.of(this);
    return (state.key ??= keyObjectOf(stateOfHandle(binding.keyOfCertificate(state.handle))));
  }

  checkHost(name, options) {
    return binding.findHost(handleOf(this), errors.requireString('name', name), rulesOf(options));
  }

  checkEmail(email, options) {
    errors.requireString('email', email);
    return binding.hasEmail(handleOf(this), email, rulesOf(options)) ? email : undefined;
  }

  checkIP(ip, options) {
    rulesOf(options);
    // Java would take forms such as "1" too.
    const literal = require('net').isIP(errors.requireString('ip', ip)) ? ip : '';
    return binding.hasAddress(handleOf(this), literal) ? ip : undefined;
  }

  checkIssued(otherCert) {
    const issuer = certificates.ofArgument('otherCert', otherCert).handle;
    return binding.seemsIssuedBy(handleOf(this), issuer);
  }

  checkPrivateKey(pkey) {
    return binding.matches(requireKey(pkey, 'private'), binding.keyOfCertificate(handleOf(this)));
  }

  verify(pkey) {
    return binding.isSignedBy(handleOf(this), requireKey(pkey, 'public'));
  }

  toLegacyObject() {
    return binding.describeCertificate(handleOf(this), true);
  }

  toString() {
    return propertiesOf(this).pem;
  }

  toJSON() {
    return this.toString();
  }
}

for (const name of [...SHOWN, 'ca', 'raw']) {
  Object.defineProperty(X509Certificate.prototype, name, {
    configurable: true,
    get() {
      const value = propertiesOf(this)[name];
      return name.endsWith('Date') ? new Date(value) : value;
    },
  });
}

defineInterface(X509Certificate, (certificate) =>
  Object.fromEntries(SHOWN.map((name) => [name, certificate[name]])));

/** A link in the chain that a TLS peer sent. */
function withIssuer(der, issuer) {
  const certificate = new X509Certificate(der);
  certificates.of(certificate).issuer = issuer;
  return certificate;
}

module.exports = { X509Certificate, certificates, withIssuer };
