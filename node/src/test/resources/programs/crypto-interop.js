// Reads the ciphertext, keys, signatures and compressed data that Node made.
'use strict';

require('../crypto/interop.js').readAll(require('../crypto/made-by-node.json'));
