// The keys under which the parts of HTTP keep their state on objects that programs can see.
'use strict';

module.exports = {
  /** On a socket: the Reader of its messages. */
  READER: Symbol('reader'),

  /** On an outgoing message: its Reader, which hears of `onQueued(bytes)` and `onSent(message)`. */
  OWNER: Symbol('owner'),
  /** A flat array of lower-case name, name and value, or null before the first `setHeader`. */
  FIELDS: Symbol('fields'),
  VALIDATION: Symbol('validation'),
  UNIQUE_NAMES: Symbol('uniqueNames'),
  REFUSES_BODY: Symbol('refusesBody'),
  HIGH_WATER_MARK: Symbol('highWaterMark'),
  CORKS: Symbol('corks'),
  NEEDS_DRAIN: Symbol('needsDrain'),
  ERRORED: Symbol('errored'),

  /** On an incoming message: how many entries of `rawHeaders` count. */
  HEADER_COUNT: Symbol('headerCount'),

  /** On a server. */
  CONNECTIONS: Symbol('connections'),
  REQUEST_CLASS: Symbol('IncomingMessage'),
  RESPONSE_CLASS: Symbol('ServerResponse'),
  RESPONSE_OPTIONS: Symbol('responseOptions'),
  SKIPS_EMPTY_BODIES: Symbol('skipsEmptyBodies'),
  SWEEPER: Symbol('http.server.connectionsCheckingInterval'),
};
