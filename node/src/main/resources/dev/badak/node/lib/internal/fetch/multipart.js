// Writes and reads multipart/form-data (RFC 7578).
'use strict';

const { Buffer } = require('buffer');
const { File, bytesOfBlob } = require('internal/blob');
const { FormData } = require('internal/fetch/form-data');

const PARAMETER = /;\s*([^\s=;]+)\s*=\s*(?:"([^"]*)"|([^;\s]*))/g;

const withCrLf = (text) => text.replace(/\r\n?|\n/g, '\r\n');
const escapeName = (name) => name.replace(/[\r\n"]/g, encodeURIComponent);
const unescapeName = (name) => name?.replace(/%(0a|0d|22)/gi, (code) => decodeURIComponent(code));

/** The boundary cannot be guessed, so that no content can end its own part. */
function encodeMultipart(entries) {
  const boundary = `----formdata-${require('crypto').randomUUID()}`;
  const pieces = entries.flatMap(([name, value]) => {
    const start =
      `--${boundary}\r\nContent-Disposition: form-data; name="${escapeName(withCrLf(name))}"`;
    if (typeof value === 'string') return [Buffer.from(`${start}\r\n\r\n${withCrLf(value)}\r\n`)];
    const type = value.type || 'application/octet-stream';
    const head = `${start}; filename="${escapeName(value.name)}"\r\nContent-Type: ${type}\r\n\r\n`;
    return [Buffer.from(head), bytesOfBlob(value), Buffer.from('\r\n')];
  });
  return {
    bytes: Buffer.concat([...pieces, Buffer.from(`--${boundary}--\r\n`)]),
    type: `multipart/form-data; boundary=${boundary}`,
  };
}

function fieldsOf(head) {
  return new Map(head.split('\r\n').slice(1).map((line) => {
    const colon = line.indexOf(':');
    if (colon < 1) throw new TypeError('a part has a malformed header');
    return [line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1).trim()];
  }));
}

function fileNameOf(parameters) {
  const extended = /^utf-8'[^']*'(.*)/i.exec(parameters.get('filename*') ?? '');
  return extended ? decodeURIComponent(extended[1]) : unescapeName(parameters.get('filename'));
}

/** A part starts with the rest of its boundary's line. */
function addPart(form, part) {
  const headEnd = part.indexOf('\r\n\r\n');
  if (headEnd < 0) throw new TypeError('the headers of a part do not end');
  const fields = fieldsOf(part.toString('utf8', 0, headEnd));
  const disposition = fields.get('content-disposition') ?? '';
  const parameters = new Map(Array.from(disposition.matchAll(PARAMETER),
    ([, key, quoted, bare]) => [key.toLowerCase(), quoted ?? bare]));
  const name = unescapeName(parameters.get('name'));
  if (name === undefined || !/^form-data/i.test(disposition)) {
    throw new TypeError('a part has no name');
  }
  let content = part.subarray(headEnd + 4);
  if (fields.get('content-transfer-encoding')?.toLowerCase() === 'base64') {
    content = Buffer.from(content.toString('latin1'), 'base64');
  }
  const filename = fileNameOf(parameters);
  const type = fields.get('content-type') ?? 'text/plain';
  form.append(
    name, filename === undefined ? content.toString() : new File([content], filename, { type }));
}

function decodeMultipart(bytes, boundary) {
  if (!boundary) throw new TypeError('the content type has no boundary');
  const form = new FormData();
  const opening = `--${boundary}`;
  let position = bytes.indexOf(opening, 0, 'latin1');
  if (position < 0) throw new TypeError('no boundary found in multipart body');
  position += opening.length;
  while (bytes.toString('latin1', position, position + 2) !== '--') {
    const end = bytes.indexOf(`\r\n${opening}`, position, 'latin1');
    if (end < 0) throw new TypeError('the last part does not end');
    addPart(form, bytes.subarray(position, end));
    position = end + 2 + opening.length;
  }
  return form;
}

module.exports = { decodeMultipart, encodeMultipart };
