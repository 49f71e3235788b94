// `tls.checkServerIdentity`: whether a certificate is for a host (RFC 6125, section 6).
'use strict';

const { error } = require('binding/errors');

/** A value that could be taken for two entries is quoted as in JSON. */
const ENTRY = /((?:[^,"]|,(?! )|"(?:[^"\\]|\\.)*")*)(?:, |$)/gy;

function alternativeNames(text) {
  const entries = [...text.matchAll(ENTRY)];
  if (entries.reduce((length, [whole]) => length + whole.length, 0) !== text.length) {
    const problem = new SyntaxError('Invalid subject alternative name string');
    throw Object.assign(problem, { code: 'ERR_TLS_CERT_ALTNAME_FORMAT' });
  }
  return entries.map(([, entry]) =>
    entry.replace(/"(?:[^"\\]|\\.)*"/g, (part) => JSON.parse(part)));
}

/** Only ASCII is folded: some other letters would become ASCII ones. */
function labelsOf(name) {
  return name.replace(/\.$/, '').replace(/[A-Z]/g, (letter) => letter.toLowerCase()).split('.');
}

/** One wildcard may stand in the first label, if at least two follow. */
function matches([first, ...rest], pattern) {
  const [wanted, ...domain] = labelsOf(`${pattern}`);
  if (![wanted, ...domain].every((label) => /^[!-~]+$/.test(label))) return false;
  if (domain.length !== rest.length || domain.some((label, i) => label !== rest[i])) return false;
  const ends = wanted.split('*');
  if (ends.length === 1 || wanted.includes('xn--')) return wanted === first;
  return ends.length === 2 && domain.length >= 2 && first !== '' &&
    first.length >= wanted.length - 1 && first.startsWith(ends[0]) && first.endsWith(ends[1]);
}

function canonicalAddress(text) {
  const { SocketAddress, isIPv6 } = require('net');
  return isIPv6(text) ? new SocketAddress({ address: text, family: 'ipv6' }).address : text;
}

/** Undefined if there is no mismatch. */
function mismatchOf(host, { subject, subjectaltname }) {
  const entries = alternativeNames(subjectaltname ?? '');
  const namesOf = (kind) =>
    entries.filter((entry) => entry.startsWith(kind)).map((entry) => entry.slice(kind.length));
  if (require('net').isIP(host)) {
    const addresses = namesOf('IP Address:').map(canonicalAddress);
    if (addresses.includes(canonicalAddress(host))) return undefined;
    return `IP: ${host} is not in the cert's list: ${addresses.join(', ')}`;
  }
  const hosts = namesOf('DNS:');
  const patterns = hosts.length > 0 ? hosts : [subject?.CN || []].flat();
  if (patterns.length === 0) return 'Cert does not contain a DNS name';
  const labels = labelsOf(host);
  if (patterns.some((pattern) => matches(labels, pattern))) return undefined;
  return hosts.length > 0 ?
    `Host: ${host}. is not in the cert's altnames: ${subjectaltname}` :
    `Host: ${host}. is not cert's CN: ${subject.CN}`;
}

function checkServerIdentity(hostname, cert) {
  const host = `${hostname}`.replace(/\.$/, '');
  const reason = mismatchOf(host, cert);
  if (reason === undefined) return undefined;
  const message = `Hostname/IP does not match certificate's altnames: ${reason}`;
  return Object.assign(error('ERR_TLS_CERT_ALTNAME_INVALID', message), { reason, host, cert });
}

module.exports = { checkServerIdentity };
