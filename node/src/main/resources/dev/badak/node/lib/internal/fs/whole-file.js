// The ways to read or write a whole file that need JavaScript between their steps.
'use strict';

const { requireObject, requireString } = require('binding/errors');
const { blocking, promises } = require('binding/fs');
const fs = require('fs');
const { abortErrorOf, requireSignal } = require('internal/abort');
const { callBack, runAsync, runBlocking } = require('internal/fs/steps');

function isDescriptor(file) {
  return typeof file === 'number';
}

/** Flushes by `fs.fsyncSync`, which a program may have replaced. */
function writeAndFlushSync(file, data, { flags, mode, encoding }) {
  const fd = isDescriptor(file) ? file : blocking.open(file, flags, mode);
  try {
    blocking.writeFile(fd, data, encoding);
    fs.fsyncSync(fd);
  } finally {
    if (fd !== file) blocking.close(fd);
  }
}

/** Calls `use` with the file's descriptor, which it opens and closes unless it was given one. */
async function withDescriptor(file, { flags, mode, signal }, use) {
  if (signal?.aborted) throw abortErrorOf(signal);
  const fd = isDescriptor(file) ? file : await promises.open(file, flags, mode);
  try {
    await use(fd);
  } finally {
    if (fd !== file) await promises.close(fd);
  }
}

function writeAndFlush(file, data, options, callback) {
  const { encoding, signal } = options;
  requireSignal('options.signal', signal);
  const done = withDescriptor(file, options, async fd => {
    await promises.writeFile(fd, data, { encoding, signal });
    await new Promise((resolve, reject) => {
      fs.fsync(fd, error => (error ? reject(error) : resolve()));
    });
  });
  callBack(done, callback);
}

/** `fsPromises.writeFile` of an iterable or a stream. */
async function writeEach(file, chunks, options) {
  const { encoding, flush, signal } = options;
  requireSignal('options.signal', signal);
  await withDescriptor(file, options, async fd => {
    for await (const chunk of chunks) {
      const bytes = ArrayBuffer.isView(chunk) ? chunk : Buffer.from(chunk, encoding);
      await promises.writeFile(fd, bytes, { signal });
    }
    if (signal?.aborted) throw abortErrorOf(signal);
    if (flush) await promises.fsync(fd);
  });
}

/** The Blob holds the contents that the file has now. */
function* readBlob(io, path, options = {}) {
  const type = requireString('options.type', requireObject('options', options).type || '');
  yield io.stat(path);
  const { Blob } = require('buffer');
  return new Blob([yield io.readFile(path)], { type });
}

function openAsBlobSync(path, options) {
  return runBlocking(readBlob(blocking, path, options));
}

function openAsBlob(path, options) {
  return runAsync(readBlob(promises, path, options));
}

module.exports = { openAsBlob, openAsBlobSync, writeAndFlush, writeAndFlushSync, writeEach };
