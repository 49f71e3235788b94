// The module `util`. What few programs use is loaded when it is first called or read.
'use strict';

const errors = require('binding/errors');
const formatting = require('binding/inspect');
const { defineLazy } = require('binding/lazy');
const text = require('binding/text');
const { isDeepStrictEqual, edits } = require('binding/compare');
const { declareMissing } = require('internal/missing');
const { promisify, callbackify, deprecate } = require('internal/util/wrappers');

const { inspect, format } = formatting;
const { defineProperty, setPrototypeOf } = Object;

defineProperty(inspect, 'defaultOptions', {
  set(options) {
    Object.assign(inspect.defaultOptions, errors.requireObject('options', options));
  },
});

function inherits(ctor, superCtor) {
  if (ctor === undefined || ctor === null) errors.requireFunction('ctor', ctor);
  if (superCtor === undefined || superCtor === null) errors.requireFunction('superCtor', superCtor);
  if (superCtor.prototype === undefined) errors.requireObject('superCtor.prototype', undefined);
  defineProperty(ctor, 'super_', { value: superCtor, writable: true, configurable: true });
  setPrototypeOf(ctor.prototype, superCtor.prototype);
}

function isDebugged(section) {
  const patterns = process.env.NODE_DEBUG;
  if (!patterns) return false;
  return patterns.split(',').some((pattern) => {
    const source = pattern.split('*').map(RegExp.escape).join('.*');
    return new RegExp(`^${source}$`, 'i').test(section);
  });
}

function debuglog(section, callback) {
  const enabled = isDebugged(section);
  function write(...values) {
    if (!enabled) return;
    const colors = require('internal/util/colors').wantsColors(process.stderr);
    const message = formatting.formatWithOptions({ colors }, ...values);
    const pid = inspect(process.pid, { colors });
    process.stderr.write(`${section.toUpperCase()} ${pid}: ${message}\n`);
  }
  let onFirstUse = typeof callback === 'function' ? callback : undefined;
  function logger(...values) {
    const notify = onFirstUse;
    onFirstUse = undefined;
    notify?.(write);
    write(...values);
  }
  const flag = { get: () => enabled, enumerable: true, configurable: true };
  defineProperty(write, 'enabled', flag);
  return defineProperty(logger, 'enabled', flag);
}

function getCallSites(frameCount = 10, options = undefined) {
  if (options === undefined && typeof frameCount === 'object') {
    [frameCount, options] = [10, frameCount];
  }
  if (options !== undefined && errors.requireObject('options', options).sourceMap !== undefined) {
    errors.requireBoolean('options.sourceMap', options.sourceMap);
  }
  errors.requireInteger('frameCount', frameCount, 1, 200);
  return formatting.callSites(frameCount, getCallSites);
}

async function aborted(signal, resource) {
  if (signal === null || typeof signal !== 'object' || !('aborted' in signal)) {
    throw errors.invalidType('signal', 'an instance of AbortSignal', signal);
  }
  if (Object(resource) !== resource) errors.requireObject('resource', resource);
  if (signal.aborted) return undefined;
  const holder = new WeakRef(resource);
  return new Promise((resolve) => {
    signal.addEventListener('abort', (event) => holder.deref() && resolve(event), { once: true });
  });
}

function diff(actual, expected) {
  if (actual === expected) return [];
  for (const [name, side] of Object.entries({ actual, expected })) {
    if (Array.isArray(side)) side.forEach((item, i) => errors.requireString(`${name}[${i}]`, item));
    else errors.requireString(name, side);
  }
  const items = (side) => (Array.isArray(side) ? side : side.split(''));
  return edits(items(actual), items(expected), false);
}

function convertProcessSignalToExitCode(signalCode) {
  const { signals } = require('os').constants;
  if (typeof signalCode === 'string' && signalCode in signals) return 128 + signals[signalCode];
  const names = Object.keys(signals).map((name) => `'${name}'`).join(', ');
  throw errors.invalidValue('signalCode', signalCode, `must be one of: ${names}`);
}

function copyProperties(target, source) {
  return source !== null && typeof source === 'object' ? Object.assign(target, source) : target;
}

module.exports = {
  aborted,
  callbackify,
  convertProcessSignalToExitCode,
  debug: debuglog,
  debuglog,
  deprecate,
  diff,
  format,
  formatWithOptions: formatting.formatWithOptions,
  getCallSites,
  inherits,
  inspect,
  isDeepStrictEqual,
  markPromiseAsHandled: formatting.markPromiseAsHandled,
  parseEnv: text.parseEnv,
  promisify,
  stripVTControlCharacters: text.stripVTControlCharacters,
  toUSVString: (input) => `${input}`.toWellFormed(),
  types: require('util/types'),
  isArray: deprecate(
    (value) => Array.isArray(value), 'util.isArray is deprecated: use Array.isArray', 'DEP0044'),
  _extend: deprecate(copyProperties, 'util._extend is deprecated: use Object.assign', 'DEP0060'),
};

function forward(part, ...names) {
  for (const name of names) {
    module.exports[name] = { [name]: (...values) => require(part)[name](...values) }[name];
  }
}

function exportLazily(part, ...names) {
  for (const name of names) defineLazy(module.exports, name, () => require(part)[name]);
}

forward('internal/util/colors', 'styleText');
forward('internal/util/parse_args', 'parseArgs');
forward('internal/util/system_errors', 'getSystemErrorMap', 'getSystemErrorMessage');
forward('internal/util/system_errors', 'getSystemErrorName', '_errnoException');
forward('internal/util/system_errors', '_exceptionWithHostPort');
exportLazily('internal/util/mime', 'MIMEParams', 'MIMEType');
exportLazily('internal/text_codecs', 'TextDecoder', 'TextEncoder');

for (const name of ['transferableAbortController', 'transferableAbortSignal']) {
  defineLazy(module.exports, name, () => require('internal/messaging/signal')[name]);
}

declareMissing(module.exports, 'util', 'debounce throttle setTraceSigInt');
