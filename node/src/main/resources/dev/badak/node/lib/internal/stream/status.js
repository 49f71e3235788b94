// Questions about something that may be a stream: ours, another library's, or the web's. An answer
// of null means that the object does not say.
'use strict';

/** The keys by which web streams answer. They are registered, so that libraries can ask too. */
const webKeys = {
  closed: Symbol.for('nodejs.webstream.isClosedPromise'),
  destroyed: Symbol.for('nodejs.stream.destroyed'),
  disturbed: Symbol.for('nodejs.stream.disturbed'),
  error: Symbol.for('nodejs.webstream.controllerErrorFunction'),
  errored: Symbol.for('nodejs.stream.errored'),
  readable: Symbol.for('nodejs.stream.readable'),
  writable: Symbol.for('nodejs.stream.writable'),
};

function has(value, method) {
  return typeof value?.[method] === 'function';
}

function isNodeStream(value) {
  return !!(value?._readableState || value?._writableState) ||
      (has(value, 'on') && (has(value, 'write') || has(value, 'pipe')));
}

/** A Writable has a `pipe` too, which only fails. */
function hasReadableSide(value) {
  if (!has(value, 'pipe') || !has(value, 'on')) return false;
  const state = value._readableState;
  return !value._writableState || (!!state && state.readable !== false);
}

function hasWritableSide(value) {
  return has(value, 'write') && has(value, 'on') &&
      (!value._readableState || value._writableState?.writable !== false);
}

function isWebReadable(value) {
  return has(value, 'getReader') && has(value, 'pipeThrough') && !isNodeStream(value);
}

function isWebWritable(value) {
  return has(value, 'getWriter') && has(value, 'abort') && !isNodeStream(value);
}

function isWebTransform(value) {
  return typeof value?.readable === 'object' && typeof value.writable === 'object' &&
      !isNodeStream(value);
}

function isWebStream(value) {
  return isWebReadable(value) || isWebWritable(value) || isWebTransform(value);
}

function isAsyncIterable(value) {
  return has(value, Symbol.asyncIterator);
}

function isIterable(value) {
  return isAsyncIterable(value) || has(value, Symbol.iterator);
}

/** An HTTP request on the client's side, which is aborted rather than destroyed. */
function isClientRequest(value) {
  return !!value?.setHeader && has(value, 'abort');
}

function isServerRequest(value) {
  return typeof value._consuming === 'boolean' && typeof value._dumped === 'boolean' &&
      value.req?.upgradeOrConnect === undefined;
}

function isServerResponse(value) {
  return typeof value._closed === 'boolean' && typeof value._defaultKeepAlive === 'boolean';
}

function isDestroyed(stream) {
  if (!isNodeStream(stream)) return null;
  const state = stream._writableState || stream._readableState;
  return !!(stream.destroyed || stream[webKeys.destroyed] || state?.destroyed);
}

function isClosed(stream) {
  if (typeof stream.closed === 'boolean') return stream.closed;
  return !!(stream._writableState?.closed || stream._readableState?.closed ||
      (isServerResponse(stream) && stream._closed));
}

/** `isLenient` accepts a stream that has nothing left to do but emit the event. */
function hasEnded(stream, isLenient = false) {
  const state = stream._readableState;
  if (!hasReadableSide(stream)) return null;
  if (state?.errored) return false;
  if (typeof state?.endEmitted !== 'boolean') return null;
  return state.endEmitted || (isLenient && state.ended === true && state.length === 0);
}

function hasFinished(stream, isLenient = false) {
  const state = stream._writableState;
  if (!hasWritableSide(stream)) return null;
  if (stream.writableFinished === true) return true;
  if (state?.errored) return false;
  if (typeof state?.finished !== 'boolean') return null;
  return state.finished || (isLenient && state.ended === true && state.length === 0);
}

function isReadable(stream) {
  const answer = stream?.[webKeys.readable] ?? null;
  if (answer !== null || typeof stream?.readable !== 'boolean') return answer;
  return !isDestroyed(stream) && hasReadableSide(stream) && stream.readable && !hasEnded(stream);
}

function isWritable(stream) {
  const answer = stream?.[webKeys.writable] ?? null;
  if (answer !== null || typeof stream?.writable !== 'boolean') return answer;
  const state = stream._writableState;
  const isEnding = stream.writableEnded === true || (!state?.errored && state?.ended === true);
  return !isDestroyed(stream) && hasWritableSide(stream) && stream.writable && !isEnding;
}

function isDisturbed(stream) {
  return !!(stream?.[webKeys.disturbed] ?? (stream?.readableDidRead || stream?.readableAborted));
}

function isErrored(stream) {
  const states = [stream?._readableState, stream?._writableState];
  return !!(stream?.[webKeys.errored] ?? states.some(side => side?.errorEmitted || side?.errored));
}

module.exports = {
  hasEnded, hasFinished, hasReadableSide, hasWritableSide, isAsyncIterable, isClientRequest,
  isClosed, isDestroyed, isDisturbed, isErrored, isIterable, isNodeStream, isReadable,
  isServerRequest, isServerResponse, isWebReadable, isWebStream, isWebTransform, isWebWritable,
  isWritable, webKeys,
};
