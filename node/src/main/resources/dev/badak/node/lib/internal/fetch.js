// The globals of fetch and WebSocket, which exist but are not supported.
'use strict';

const { unsupported } = require('binding/errors');
const { declareMissing } = require('internal/missing');

exports.fetch = async function fetch() {
  throw unsupported('fetch');
};

declareMissing(exports, '', 'FormData Headers Request Response', {
  WebSocket: () => globalThis.EventTarget,
});
