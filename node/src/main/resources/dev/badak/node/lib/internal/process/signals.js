// Signals by name and by number, and `process.kill`.
'use strict';

const { invalidType, typeError } = require('binding/errors');
const { systemError } = require('binding/io');
const process = require('process');

const table = () => require('os').constants.signals;

function signalName(number) {
  return Object.keys(table()).find((name) => table()[name] === number);
}

/** Takes a name in either case, or a number that has a name. */
function signalNumber(signal) {
  const name = typeof signal === 'number' ? signalName(signal) : signal?.toUpperCase?.();
  if (Object.hasOwn(table(), name)) return table()[name];
  throw typeError('ERR_UNKNOWN_SIGNAL', `Unknown signal: ${String(signal)}`);
}

function kill(pid, signal) {
  if (pid != (pid | 0)) throw invalidType('pid', 'of type number', pid);
  const isNumber = signal === (signal | 0);
  const status = process._kill(pid, isNumber ? signal : signalNumber(signal || 'SIGTERM'));
  if (status) throw systemError(status, 'kill');
  return true;
}

module.exports = { kill, signalName, signalNumber };
