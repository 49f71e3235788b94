// `structuredClone`.
'use strict';

const errors = require('binding/errors');
const { clone } = require('binding/clone');

function badOptions(problem) {
  const message = `Failed to execute 'structuredClone': ${problem}`;
  return errors.typeError('ERR_INVALID_ARG_TYPE', message);
}

function transfersOf(options) {
  if (options === undefined || options === null) return undefined;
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
  return clone(value, transfersOf(options));
}

module.exports = { structuredClone };
