// node:_http_common, an old name for a part of node:http.
'use strict';

const wire = require('binding/http');
const { defineLazy } = require('binding/lazy');

Object.assign(exports, {
  CRLF: '\r\n',
  methods: [...wire.methods],
  parsers: { max: 1000 },
  kIncomingMessage: require('internal/http/keys').REQUEST_CLASS,
  chunkExpression: /\bchunked\b/i,
  continueExpression: /\b100-continue\b/i,
  _checkIsHttpToken: text => wire.isToken(text),
  _checkInvalidHeaderChar: text => !wire.isValue(text),
});
defineLazy(exports, 'HTTPParser', () => require('internal/http/callback-parser'));
