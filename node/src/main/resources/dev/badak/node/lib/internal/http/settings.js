// The options, shared by servers and requests, that say how strictly messages are treated.
'use strict';

const { invalidValue, requireBoolean, requireInteger } = require('binding/errors');
const flags = require('binding/flags');

/** Validation.java numbers them in this order. */
const VALIDATIONS = ['strict', 'relaxed', 'insecure'];
const STRICT = 0;
const RELAXED = 1;
const INSECURE = 2;

const DEFAULT_HEADER_SIZE = 16 * 1024;
const maxHeaderSize = Number(flags['--max-http-header-size'].at(-1)) || DEFAULT_HEADER_SIZE;

let hasWarned = false;

/** Checks the options and copies them to a server or a request, where a program may change them. */
function adoptSettings(target, options) {
  const { maxHeaderSize: size, insecureHTTPParser, httpValidation, joinDuplicateHeaders } = options;
  if (size !== undefined) requireInteger('maxHeaderSize', size, 0);
  if (insecureHTTPParser !== undefined) {
    requireBoolean('options.insecureHTTPParser', insecureHTTPParser);
  }
  if (joinDuplicateHeaders !== undefined) {
    requireBoolean('options.joinDuplicateHeaders', joinDuplicateHeaders);
  }
  if (httpValidation !== undefined) {
    const refusal = problem => invalidValue('options.httpValidation', httpValidation, problem);
    if (!VALIDATIONS.includes(httpValidation)) {
      throw refusal(`must be one of: '${VALIDATIONS.join('\', \'')}'`);
    } else if (insecureHTTPParser !== undefined) {
      throw refusal('cannot be used together with options.insecureHTTPParser');
    }
  }
  target.maxHeaderSize = size;
  target.insecureHTTPParser = insecureHTTPParser;
  target.httpValidation = httpValidation;
  target.joinDuplicateHeaders = joinDuplicateHeaders;
}

function validationOf({ httpValidation, insecureHTTPParser }) {
  if (httpValidation !== undefined) return VALIDATIONS.indexOf(httpValidation);
  if (insecureHTTPParser !== undefined) return insecureHTTPParser ? INSECURE : STRICT;
  if (!flags['--insecure-http-parser']) return STRICT;
  if (!hasWarned) process.emitWarning('Using insecure HTTP parsing');
  hasWarned = true;
  return INSECURE;
}

/** The names, in lower case, of the option `uniqueHeaders`. */
function uniqueNamesOf(names) {
  return Array.isArray(names) ? new Set(names.map(name => name.toLowerCase())) : null;
}

module.exports = {
  INSECURE, RELAXED, STRICT, adoptSettings, maxHeaderSize, uniqueNamesOf, validationOf,
};
