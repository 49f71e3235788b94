// The module `sys`, which is the old name of `util`.
'use strict';

process.emitWarning('sys is deprecated: use node:util', 'DeprecationWarning', 'DEP0025');
module.exports = require('util');
