// node:inspector. No inspector is ever open.
'use strict';

const { declareMissing } = require('internal/missing');

exports.url = function url() {};
exports.close = function close() {};
exports.console = declareMissing({}, 'inspector.console', 'debug error info log warn');
exports.Network = declareMissing(
  {},
  'inspector.Network',
  'dataReceived dataSent loadingFailed loadingFinished requestWillBeSent responseReceived',
);
exports.NetworkResources = declareMissing({}, 'inspector.NetworkResources', 'put');
declareMissing(exports, 'inspector', 'open waitForDebugger', { Session: () => require('events') });
