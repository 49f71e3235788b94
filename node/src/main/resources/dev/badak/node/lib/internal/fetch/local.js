// Answers the requests that need no network: those for data: and blob: URLs.
'use strict';

const { Buffer, atob } = require('buffer');
const { bytesOfBlob } = require('internal/blob');
const { withoutFragment } = require('internal/fetch/arguments');
const { Body, parseMediaType } = require('internal/fetch/body');
const { HeaderList } = require('internal/fetch/headers');

function answer(bytes, fields, status = 200, statusText = 'OK') {
  const headers = new HeaderList();
  for (const [name, value] of Object.entries(fields)) headers.set(name, `${value}`);
  return { status, statusText, headers, body: new Body(bytes) };
}

function fetchData({ url }) {
  const parts = /^data: *([^,]*),(.*)$/.exec(withoutFragment(url));
  if (parts === null) throw new Error('failed to fetch the data URL');
  const label = parts[1].trimEnd();
  const type = label.replace(/; *base64$/i, '');
  const text = parts[2].replace(/%([\da-f]{2})/gi, (_, hex) =>
    String.fromCharCode(parseInt(hex, 16)));
  const mediaType = parseMediaType(type.startsWith(';') ? `text/plain${type}` : type);
  return answer(Buffer.from(type === label ? text : atob(text), 'latin1'), {
    'Content-Type': mediaType ?? 'text/plain;charset=US-ASCII',
  });
}

/** The first and last positions that a `range` header asks for. */
function rangeOf(header, size) {
  const [, first, last] = /^bytes\s*=\s*(\d*)\s*-\s*(\d*)$/.exec(header) ?? [];
  const from = first ? Number(first) : Math.max(size - Number(last), 0);
  const to = first && last ? Math.min(Number(last), size - 1) : size - 1;
  if (from <= to) return [from, to];
  throw new Error('the range is invalid, or starts beyond the blob');
}

function fetchBlob({ url, method, headers }) {
  if (method !== 'GET') throw new Error('invalid method');
  const blob = url.search === '' && require('internal/url/object_urls').resolveObjectURL(url);
  if (!blob) throw new Error('no blob has this URL');
  const { size, type } = blob;
  const bytes = Buffer.from(bytesOfBlob(blob).buffer);
  if (!headers.has('range')) return answer(bytes, { 'content-length': size, 'content-type': type });
  const [from, to] = rangeOf(headers.get('range'), size);
  return answer(bytes.subarray(from, to + 1), {
    'content-length': to + 1 - from,
    'content-type': type,
    'content-range': `bytes ${from}-${to}/${size}`,
  }, 206, 'Partial Content');
}

module.exports = { fetchBlob, fetchData };
