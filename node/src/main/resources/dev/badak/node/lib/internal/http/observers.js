// Tells diagnostics channels and performance observers of requests and responses.
'use strict';

const { channel } = require('diagnostics_channel');
const { begin } = require('internal/perf/spans');

const channels = {
  clientCreated: channel('http.client.request.created'),
  clientStart: channel('http.client.request.start'),
  clientError: channel('http.client.request.error'),
  clientResponse: channel('http.client.response.finish'),
  serverStart: channel('http.server.request.start'),
  serverCreated: channel('http.server.response.created'),
  serverFinish: channel('http.server.response.finish'),
};

/** For the messages that began while there was an observer. */
let spans = null;

function startTiming(message) {
  const span = begin('http');
  if (span) (spans ??= new WeakMap()).set(message, span);
}

/** `describe` gives the entry's detail. */
function endTiming(message, name, describe) {
  spans?.get(message)?.end(name, describe(message));
}

module.exports = { channels, endTiming, startTiming };
