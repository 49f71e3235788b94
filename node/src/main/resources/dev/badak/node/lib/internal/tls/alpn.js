// Lists of application protocols, which programs may give as strings or as they go on the wire.
'use strict';

const { invalidValue, rangeError, typeError } = require('binding/errors');
const { Buffer } = require('buffer');

function encode(name, index) {
  const bytes = Buffer.from(name);
  if (bytes.length === 0) {
    throw invalidValue(`protocols[${index}]`, name, 'must be a non-empty string');
  }
  if (bytes.length <= 255) return [Buffer.of(bytes.length), bytes];
  throw rangeError('ERR_OUT_OF_RANGE',
    `The byte length of the protocol at index ${index} exceeds the maximum length. It must be ` +
    `<= 255. Received ${bytes.length}`);
}

/** Each name has a character for each byte. */
function decode(bytes) {
  const names = [];
  for (let i = 0; i < bytes.length; i += bytes[i] + 1) {
    if (bytes[i] === 0) {
      throw invalidValue('ALPNProtocols', bytes, 'must not contain zero-length protocol');
    } else if (i + bytes[i] >= bytes.length) {
      throw invalidValue('ALPNProtocols', bytes, 'contains truncated protocol');
    }
    names.push(bytes.toString('latin1', i + 1, i + 1 + bytes[i]));
  }
  return names;
}

/** Sets `out.ALPNProtocols`. */
function convertALPNProtocols(protocols, out) {
  if (Array.isArray(protocols)) {
    out.ALPNProtocols = Buffer.concat(protocols.flatMap(encode));
  } else if (ArrayBuffer.isView(protocols)) {
    const { buffer, byteOffset, byteLength } = protocols;
    const bytes = Buffer.from(new Uint8Array(buffer, byteOffset, byteLength));
    decode(bytes);
    out.ALPNProtocols = bytes;
  }
}

function protocolNames(protocols) {
  const converted = {};
  convertALPNProtocols(protocols, converted);
  return decode(converted.ALPNProtocols ?? []);
}

function refuseBothForms({ ALPNCallback, ALPNProtocols }) {
  if (!ALPNCallback || !ALPNProtocols) return;
  throw typeError('ERR_TLS_ALPN_CALLBACK_WITH_PROTOCOLS',
    'The ALPNCallback and ALPNProtocols TLS options are mutually exclusive');
}

/** The server's answer to a greeting: a name, '' for none, or null to refuse the client. */
function chooseProtocol(socket, callback, own, { servername, protocols }) {
  if (protocols.length === 0 || (!callback && own.length === 0)) return '';
  if (!callback) return own.find((name) => protocols.includes(name)) ?? null;
  const chosen = callback.call(socket, { servername, protocols: [...protocols] });
  if (chosen === undefined || protocols.includes(chosen)) return chosen ?? null;
  throw typeError('ERR_TLS_ALPN_CALLBACK_INVALID_RESULT',
    `ALPN callback returned a value (${String(chosen)}) that did not match any of the client's ` +
    `offered protocols (${protocols.join(', ')})`);
}

module.exports = { chooseProtocol, convertALPNProtocols, protocolNames, refuseBothForms };
