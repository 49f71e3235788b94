// The global `structuredClone`, which exists but is not supported.
'use strict';

require('internal/missing').declareMissing(exports, '', 'structuredClone');
