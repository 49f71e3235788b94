// The blobs that `URL.createObjectURL` has given addresses to.
'use strict';

const errors = require('binding/errors');
const { isBlob } = require('internal/blob');
const { URL } = require('internal/url/url');

const blobs = new Map();

function keyOf(address) {
  const url = URL.parse(`${address}`);
  return url?.protocol === 'blob:' ? url.pathname : undefined;
}

function createObjectURL(blob) {
  if (!isBlob(blob)) throw errors.invalidType('obj', 'an instance of Blob', blob);
  const key = `nodedata:${require('crypto').randomUUID()}`;
  blobs.set(key, blob);
  return `blob:${key}`;
}

function revokeObjectURL(address) {
  blobs.delete(keyOf(address));
}

function resolveObjectURL(address) {
  const blob = blobs.get(keyOf(address));
  return blob?.slice(0, blob.size, blob.type);
}

module.exports = { createObjectURL, resolveObjectURL, revokeObjectURL };
