// node:dns/promises.
'use strict';

const { typeError } = require('binding/errors');
const { lookUp, lookUpService, missingName, readLookup, readService } =
    require('internal/dns/lookup');
const { defineModule } = require('internal/dns/resolver');

/** What `start` throws is thrown, and not made a rejection. */
function promised(start) {
  const { promise, resolve, reject } = Promise.withResolvers();
  start((error, value) => (error ? reject(error) : resolve(value)));
  return promise;
}

exports.lookup = function lookup(hostname, options) {
  const request = readLookup(hostname, options);
  if (!hostname) return Promise.reject(missingName(hostname));
  return promised((done) => {
    lookUp(request, (error, found) => done(error, request.all ? found : found?.[0]));
  });
};

exports.lookupService = function lookupService(address, port) {
  if (arguments.length !== 2) {
    throw typeError('ERR_MISSING_ARGS', 'The "address" and "port" arguments must be specified');
  }
  return promised((done) => lookUpService(readService(address, port), done));
};

defineModule(exports, (start, [options]) => promised((done) => start(options, done)));
