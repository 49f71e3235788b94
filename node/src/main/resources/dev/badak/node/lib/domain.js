// node:domain, which loads but is not supported.
'use strict';

const { declareMissing } = require('internal/missing');

exports.active = null;
declareMissing(exports, 'domain', 'create createDomain', { Domain: () => require('events') });
