// node:wasi, which loads but is not supported.
'use strict';

require('internal/missing').declareMissing(exports, 'wasi', 'WASI');
