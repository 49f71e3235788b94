// node:http: its tables and agents' settings. Clients and servers are not supported.
'use strict';

const { defineLazy } = require('binding/lazy');
const { declareMissing } = require('internal/missing');

exports.METHODS = `ACL BIND CHECKOUT CONNECT COPY DELETE GET HEAD LINK LOCK M-SEARCH MERGE
  MKACTIVITY MKCALENDAR MKCOL MOVE NOTIFY OPTIONS PATCH POST PROPFIND PROPPATCH PURGE PUT QUERY
  REBIND REPORT SEARCH SOURCE SUBSCRIBE TRACE UNBIND UNLINK UNLOCK UNSUBSCRIBE`.split(/\s+/);
exports.STATUS_CODES = require('internal/http/statuses');
exports.maxHeaderSize = 16384;

const GLOBAL_SETTINGS = { keepAlive: true, scheduling: 'lifo', timeout: 5000 };

defineLazy(exports, 'Agent', () => require('internal/http/agent'));
defineLazy(exports, 'globalAgent', () => new exports.Agent(GLOBAL_SETTINGS));
defineLazy(exports, 'WebSocket', () => require('internal/websocket').WebSocket);

declareMissing(
  exports,
  'http',
  `createServer get request setGlobalProxyFromEnv setMaxIdleHTTPParsers validateHeaderName
  validateHeaderValue`,
  {
    ClientRequest: () => exports.OutgoingMessage,
    IncomingMessage: () => require('stream').Readable,
    OutgoingMessage: () => require('stream').Stream,
    Server: () => require('net').Server,
    ServerResponse: () => exports.OutgoingMessage,
  },
);
