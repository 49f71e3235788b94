// node:dgram, which loads but is not supported.
'use strict';

const { declareMissing } = require('internal/missing');

declareMissing(exports, 'dgram', 'createSocket', { Socket: () => require('events') });
