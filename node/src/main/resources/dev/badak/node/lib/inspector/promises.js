// node:inspector/promises. No inspector is ever open.
'use strict';

module.exports = { ...require('inspector') };
