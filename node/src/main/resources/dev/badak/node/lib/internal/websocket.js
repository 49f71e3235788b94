// The global `WebSocket`, which exists but is not supported.
'use strict';

const { declareMissing } = require('internal/missing');

declareMissing(exports, '', '', { WebSocket: () => globalThis.EventTarget });
