// node:_http_common, an old name for a part of node:http.
'use strict';

exports.CRLF = '\r\n';
exports.methods = require('http').METHODS;
require('internal/missing').declareMissing(exports, 'http', 'HTTPParser');
