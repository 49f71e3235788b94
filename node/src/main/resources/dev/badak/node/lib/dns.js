// node:dns, which loads but is not supported.
'use strict';

const promises = require('dns/promises');

Object.assign(exports, promises, { ADDRCONFIG: 32, ALL: 16, V4MAPPED: 8, promises });
