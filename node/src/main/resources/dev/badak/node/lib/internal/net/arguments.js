// Reads the arguments that `net`, `dgram` and `dns` have in common.
'use strict';

const errors = require('binding/errors');

const NORMALIZED = Symbol('normalized');

/** A string that is not a number. */
const isPath = (value) => typeof value === 'string' && !(Number(value) >= 0);

/** The options and the callback, or null, from the arguments of `connect` or `listen`. */
function normalize(args) {
  const [first, second] = args;
  if (first?.[NORMALIZED]) return first;
  let options;
  if (typeof first === 'object' && first !== null) options = first;
  else if (isPath(first)) options = { path: first };
  else options = args.length === 0 ? {} : { port: first };
  if (options !== first && !isPath(first) && typeof second === 'string') options.host = second;
  const last = args.at(-1);
  return Object.assign([options, typeof last === 'function' ? last : null], { [NORMALIZED]: true });
}

/** Returns the port as a number. */
function requirePort(name, port, lowest = 0) {
  const isNumeral = typeof port === 'number' || (typeof port === 'string' && port.trim() !== '');
  const number = isNumeral ? Number(port) : NaN;
  if (Number.isInteger(number) && number >= lowest && number <= 0xffff) return number;
  const range = `${lowest === 0 ? '>=' : '>'} 0 and < 65536`;
  const message = `${name} should be ${range}. Received ${errors.describeKind(port)}.`;
  throw errors.rangeError('ERR_SOCKET_BAD_PORT', message);
}

/** The system would take a name only as far as its first null. */
function requireHostName(name, value) {
  if (!errors.requireString(name, value).includes('\0')) return value;
  throw errors.invalidValue(name, value, 'must be a string without null bytes');
}

function requireBlockList(option, value) {
  if (require('internal/net/block-list').BlockList.isBlockList(value)) return value;
  throw errors.invalidType(`options.${option}`, 'an instance of net.BlockList', value);
}

module.exports = { isPath, normalize, requireBlockList, requireHostName, requirePort };
