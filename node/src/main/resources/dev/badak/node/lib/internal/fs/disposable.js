// Temporary directories that `using` removes.
'use strict';

const { blocking, promises, requireOptions } = require('binding/fs');
const { resolve } = require('path');

const EVERYTHING = { recursive: true, force: true };

function encode(name, encoding) {
  return encoding === 'buffer' ? name : name.toString(encoding || 'utf8');
}

function mkdtempDisposableSync(prefix, options) {
  const { encoding } = requireOptions(options);
  const name = blocking.mkdtemp(prefix, 'buffer');
  const absolute = resolve(`${name}`);
  const remove = () => blocking.rm(absolute, EVERYTHING);
  return { path: encode(name, encoding), remove, [Symbol.dispose]: remove };
}

async function mkdtempDisposable(prefix, options) {
  const { encoding } = requireOptions(options);
  const directory = process.cwd();
  const name = await promises.mkdtemp(prefix, 'buffer');
  const remove = () => promises.rm(resolve(directory, `${name}`), EVERYTHING);
  return { __proto__: null, path: encode(name, encoding), remove, [Symbol.asyncDispose]: remove };
}

module.exports = { mkdtempDisposable, mkdtempDisposableSync };
