// The dispatchers of the undici package, which take the place of our agents as they do of Node's.
// To ignore one would be to bypass a proxy or a mock.
'use strict';

const { HeaderList } = require('internal/fetch/headers');

/** Merely loading the package installs such an agent, and ours serve as well. */
function isPlainAgent(dispatcher) {
  const { name, prototype } = dispatcher.constructor;
  if (name !== 'Agent' || dispatcher.dispatch !== prototype.dispatch) return false;
  const key = Object.getOwnPropertySymbols(dispatcher).find((it) => it.description === 'options');
  return key !== undefined &&
    Object.values(dispatcher[key]).every((value) => value === undefined || value === Infinity);
}

function dispatcherOf(request) {
  const dispatcher = request.dispatcher ??
    globalThis[Symbol.for('undici.globalDispatcher.2')] ??
    globalThis[Symbol.for('undici.globalDispatcher.1')];
  return dispatcher && !isPlainAgent(dispatcher) ? dispatcher : undefined;
}

async function sendThrough(dispatcher, { url, method, body, signal }, fields) {
  const reply = await dispatcher.request({
    origin: url.origin,
    path: url.pathname + url.search,
    method,
    headers: Object.fromEntries(fields.spelt),
    body: body && (body.bytes ?? body.stream.values()),
    signal,
  });
  const headers = new HeaderList();
  for (const [name, values] of Object.entries(reply.headers)) {
    for (const value of [values].flat()) headers.append(name, value);
  }
  const status = reply.statusCode;
  const statusText = reply.statusText ?? require('http').STATUS_CODES[status] ?? '';
  return { status, statusText, headers, content: reply.body };
}

module.exports = { dispatcherOf, sendThrough };
