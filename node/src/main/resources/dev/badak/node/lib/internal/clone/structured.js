// `structuredClone`.
'use strict';

const errors = require('binding/errors');
const { pack, unpack } = require('binding/clone');
const { isAnyArrayBuffer } = require('util/types');

function badOptions(problem) {
  const message = `Failed to execute 'structuredClone': ${problem}`;
  return errors.typeError('ERR_INVALID_ARG_TYPE', message);
}

function transfersOf(options) {
  if (options === undefined || options === null) return [];
  if (Object(options) !== options) throw badOptions('Options cannot be converted to a dictionary');
  const { transfer = [] } = options;
  if (Object(transfer) !== transfer || typeof transfer[Symbol.iterator] !== 'function') {
    throw badOptions('transfer in Options can not be converted to sequence.');
  }
  return Array.from(transfer, (item, i) => {
    if (Object(item) !== item) throw badOptions(`transfer in Options[${i}] is not an object.`);
    return item;
  });
}

function structuredClone(value, options = undefined) {
  if (arguments.length === 0) {
    throw errors.typeError('ERR_MISSING_ARGS', 'The "value" argument must be specified');
  }
  return cloneWithTransfers(value, transfersOf(options)).copy;
}

/** Gives the copy, and what stands for each transfer that is not an ArrayBuffer. */
function cloneWithTransfers(value, transfers) {
  const movers = transfers
    .filter((item) => !isAnyArrayBuffer(item))
    .map((item) => require('internal/clone/platform').moverOf(item));
  const message = pack(value, transfers);
  const arrivals = movers.map((move) => move());
  return { copy: unpack(message, arrivals), arrivals };
}

module.exports = { cloneWithTransfers, structuredClone };
