// The second argument of `postMessage`: an iterable, or an object with one as its `transfer`.
'use strict';

const { typeError } = require('binding/errors');

function listOf(what, value) {
  try {
    if (Object(value) === value) return [...value];
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw typeError('ERR_INVALID_ARG_TYPE', `Optional ${what} argument must be an iterable`);
}

/** An array, or undefined for none. */
function transfersOf(given) {
  if (given === undefined || given === null) return undefined;
  if (Object(given) !== given || Symbol.iterator in given) return listOf('transferList', given);
  return given.transfer === undefined ? undefined : listOf('options.transfer', given.transfer);
}

module.exports = { transfersOf };
