// The chunks that a readable has been given and not yet handed out: `state.buffer` from
// `state.bufferIndex` on. Packages peek at both, so this is an array and not a Queue.
'use strict';

const { Buffer } = require('buffer');

/** How many spent slots may lie before the first chunk. */
const SLACK = 1024;

function append(state, chunk) {
  state.length += state.objectMode ? 1 : chunk.length;
  state.buffer.push(chunk);
}

function prepend(state, chunk) {
  state.length += state.objectMode ? 1 : chunk.length;
  if (state.bufferIndex > 0) state.buffer[--state.bufferIndex] = chunk;
  else state.buffer.unshift(chunk);
}

function takeChunk(state) {
  const { buffer } = state;
  const next = state.bufferIndex + 1;
  if (next === buffer.length && next === 1) return buffer.pop();
  const chunk = buffer[next - 1];
  if (next === buffer.length || (next > SLACK && next * 2 > buffer.length)) {
    buffer.splice(0, next);
    state.bufferIndex = 0;
  } else {
    buffer[next - 1] = null;
    state.bufferIndex = next;
  }
  return chunk;
}

/** At most `amount` bytes or characters of the first chunk. */
function takePiece(state, amount) {
  const first = state.buffer[state.bufferIndex];
  if (first.length <= amount) return takeChunk(state);
  state.buffer[state.bufferIndex] = first.slice(amount);
  return first.slice(0, amount);
}

/** Removes one object, or exactly `amount` bytes or characters, which must be there. */
function take(state, amount) {
  state.length -= amount;
  if (state.objectMode) return takeChunk(state);
  const first = takePiece(state, amount);
  if (first.length === amount) return first;
  const pieces = [first];
  for (let missing = amount - first.length; missing > 0; missing -= pieces.at(-1).length) {
    pieces.push(takePiece(state, missing));
  }
  return state.decoder ? pieces.join('') : Buffer.concat(pieces, amount);
}

/** Turns what is waiting into text, for a stream that has just been given a decoder. */
function decodeWaiting(state) {
  const waiting = state.buffer.splice(0).slice(state.bufferIndex);
  state.bufferIndex = state.length = 0;
  const text = waiting.map(chunk => state.decoder.write(chunk)).join('');
  if (text !== '') append(state, text);
}

module.exports = { append, decodeWaiting, prepend, take };
