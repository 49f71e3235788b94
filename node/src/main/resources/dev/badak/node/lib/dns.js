// node:dns, with callbacks.
'use strict';

const { requireFunction, typeError } = require('binding/errors');
const { defineLazy } = require('binding/lazy');
const { HINTS, lookUp, lookUpService, missingName, readLookup, readService } =
    require('internal/dns/lookup');
const { defineModule } = require('internal/dns/resolver');

const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');

function lookup(hostname, options, callback) {
  const hasOptions = typeof options !== 'function';
  const request = readLookup(hostname, hasOptions ? options : undefined);
  const done = requireFunction('callback', hasOptions ? callback : options);
  if (!hostname) throw missingName(hostname);
  lookUp(request, (error, found) => {
    if (error) done(error);
    else if (request.all) done(null, found);
    else done(null, found[0].address, found[0].family);
  });
  return {};
}

function lookupService(address, port, callback) {
  if (arguments.length !== 3) {
    const message = 'The "address", "port", and "callback" arguments must be specified';
    throw typeError('ERR_MISSING_ARGS', message);
  }
  const request = readService(address, port);
  requireFunction('callback', callback);
  lookUpService(request, (error, names) => {
    if (error) callback(error);
    else callback(null, names.hostname, names.service);
  });
  return {};
}

Object.assign(exports, { lookup, lookupService }, HINTS);

defineModule(exports, (start, args) => {
  const hasOptions = args.length > 1;
  start(hasOptions ? args[0] : undefined, requireFunction('callback', args[hasOptions ? 1 : 0]));
  return {};
});

defineLazy(exports, 'promises', () => require('dns/promises'));
for (const method of [lookup, lookupService]) {
  Object.defineProperty(method, PROMISIFIED, { get: () => exports.promises[method.name] });
}
