// Reads OpenSSL's cipher lists, and picks from the suites that the JVM allows.
// https://docs.openssl.org/3.5/man1/openssl-ciphers/
'use strict';

const { invalidValue } = require('binding/errors');
const binding = require('binding/tls');
const { defaultCoreCipherList } = require('internal/crypto/constants');

const DEFAULT_LEVEL = 2;
const STANDARD_NAME =
  /^TLS_(?:(ECDHE|DHE)_)?(RSA|ECDSA)_WITH_(AES_\d+_\w+|CHACHA20_POLY1305)_(SHA\d*)$/;
const MODERN_NAME = /^TLS_(AES_(128|256)_(GCM|CCM|CCM_8)|CHACHA20_POLY1305)_SHA(256|384)$/;

/** The words of OpenSSL's names. A list of suites that are all missing here is not a mistake. */
const KNOWN_WORD = new RegExp(
  '^(A?(EC)?DHE?|EDH|EECDH|[ake]?(RSA|ECDSA|DSS|PSK|SRP|NULL)|(AES|ARIA|CAMELLIA)(128|256)?|GCM|' +
  'CCM8?|CBC3?|3?DES|RC4|CHACHA20|POLY1305|MD5|SHA(1|256|384)?|HIGH)$');

/** The words by which a list can pick a suite of TLS 1.2. */
function tagsOf(exchange, signer, cipher, mode, digest) {
  const ephemeral = { ECDHE: ['ECDH', 'EECDH', 'kECDHE', 'kEECDH'], DHE: ['DH', 'EDH', 'kDHE'] };
  const isAead = mode !== 'CBC';
  return new Set([
    'ALL', 'DEFAULT', 'HIGH', `a${signer}`, cipher, cipher.replace(/128|256/, ''),
    ...(exchange ? [exchange, ...ephemeral[exchange]] : ['RSA', 'kRSA']),
    ...(signer === 'ECDSA' ? ['ECDSA'] : []),
    ...(mode === 'GCM' ? ['AESGCM'] : []),
    ...(isAead ? [] : ['CBC', digest]),
    ...(digest === 'SHA' ? ['SHA1', exchange === 'ECDHE' ? 'TLSv1' : 'SSLv3'] : ['TLSv1.2']),
  ]);
}

function describe(standardName) {
  if (MODERN_NAME.test(standardName)) {
    return { name: standardName, standardName, version: 'TLSv1.3', tags: null };
  }
  const parts = STANDARD_NAME.exec(standardName);
  if (parts === null) return [];
  const [, exchange, signer, bulk, digest] = parts;
  const [cipher, mode] = bulk.replace('AES_', 'AES').split('_');
  const words = [
    ...(exchange ? [exchange, signer] : []),
    cipher,
    ...{ CBC: [digest], GCM: [mode, digest], POLY1305: [mode] }[mode],
  ];
  const oldest = exchange === 'ECDHE' ? 'TLSv1.0' : 'SSLv3';
  return {
    name: words.join('-'),
    standardName,
    version: digest === 'SHA' ? oldest : 'TLSv1.2',
    bits: cipher === 'AES128' ? 128 : 256,
    tags: tagsOf(exchange, signer, cipher, mode, digest),
  };
}

const suites = binding.availableSuites().flatMap(describe);

function applyRules(rules) {
  let allowed = suites.filter((suite) => suite.tags !== null);
  let chosen = [];
  let namesMissing = false;
  for (const rule of rules) {
    const [, operator, words] = /^([!+-]?)(.*)/.exec(rule);
    const isPicked = (suite) =>
      suite.name === words || words.split('+').every((word) => suite.tags.has(word));
    const others = chosen.filter((suite) => !isPicked(suite));
    if (rule === '@STRENGTH') chosen.sort((a, b) => b.bits - a.bits);
    else if (operator === '') chosen = [...new Set([...chosen, ...allowed.filter(isPicked)])];
    else chosen = operator === '+' ? [...others, ...chosen.filter(isPicked)] : others;
    if (operator === '!') allowed = allowed.filter((suite) => !isPicked(suite));
    namesMissing ||= operator === '' && !suites.some((suite) => suite.tags && isPicked(suite)) &&
      words.split(/[+-]/).every((word) => KNOWN_WORD.test(word));
  }
  if (chosen.length === 0 && !namesMissing) throw binding.noCipherMatch();
  return chosen;
}

/** TLS 1.3 keeps its usual suites unless the list names some. */
function modernSuites(rules) {
  const named = rules.filter((rule) => !rule.startsWith('!'));
  if (named.length > 0 && !named.some((name) => MODERN_NAME.test(name))) {
    throw binding.noCipherMatch();
  }
  const wanted = named.length > 0 ? named : defaultCoreCipherList.split(':');
  return [...new Set(wanted)]
    .filter((name) => !rules.includes(`!${name}`))
    .flatMap((name) => suites.filter((suite) => suite.tags === null && suite.name === name));
}

function select(list) {
  const rules = list.split(/[:, ]+|(?=@)/).filter((rule) => rule !== '');
  if (rules.length === 0) throw invalidValue('options.ciphers', list);
  const { modern = [], older } =
    Object.groupBy(rules, (rule) => (/^!?TLS_/.test(rule) ? 'modern' : 'older'));
  const level = rules.map((rule) => /^@SECLEVEL=([0-5])$/.exec(rule)?.[1]).findLast(Boolean);
  const namesOf = (some) => some.map((suite) => suite.standardName);
  return {
    list,
    modern: namesOf(modernSuites(modern)),
    older: older ? namesOf(applyRules(older)) : [],
    level: Number(level ?? DEFAULT_LEVEL),
  };
}

let latest = null;

/** The standard names of the suites for TLS 1.3 and for older versions, and the security level. */
function selectCiphers(list) {
  if (latest?.list !== list) latest = select(list);
  return latest;
}

function cipherNames() {
  return suites.map((suite) => suite.name.toLowerCase()).sort();
}

function cipherInfo(wanted) {
  const { name, standardName, version } = suites.find((suite) => suite.standardName === wanted);
  return { name, standardName, version };
}

module.exports = { cipherInfo, cipherNames, selectCiphers };
