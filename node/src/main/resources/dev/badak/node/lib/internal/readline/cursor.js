// The escape sequences that move a terminal's cursor and clear its screen.
'use strict';

const { invalidValue, requireFunction, typeError } = require('binding/errors');

function step(distance, forward, backward) {
  if (distance > 0) return `\x1b[${distance}${forward}`;
  return distance < 0 ? `\x1b[${-distance}${backward}` : '';
}

const sequences = {
  moveTo: (x, y) => typeof y === 'number' ? `\x1b[${y + 1};${x + 1}H` : `\x1b[${x + 1}G`,
  moveBy: (dx, dy) => step(dx, 'C', 'D') + step(dy, 'B', 'A'),
  clearLine(direction) {
    if (direction < 0) return '\x1b[1K';
    return direction > 0 ? '\x1b[0K' : '\x1b[2K';
  },
  clearDown: '\x1b[0J',
};

/** With no stream or nothing to send, it succeeds all the same. */
function send(stream, sequence, callback) {
  if (callback !== undefined) requireFunction('callback', callback);
  if (stream !== undefined && stream !== null && sequence !== '') {
    return stream.write(sequence, callback);
  }
  if (callback) process.nextTick(callback, null);
  return true;
}

function cursorTo(stream, x, y, callback) {
  if (typeof y === 'function' && callback === undefined) return cursorTo(stream, x, undefined, y);
  if (Number.isNaN(x)) throw invalidValue('x', x);
  if (Number.isNaN(y)) throw invalidValue('y', y);
  if (stream && typeof x !== 'number' && typeof y === 'number') {
    throw typeError('ERR_INVALID_CURSOR_POS', 'Cannot set cursor row without setting its column');
  }
  return send(stream, typeof x === 'number' ? sequences.moveTo(x, y) : '', callback);
}

function moveCursor(stream, dx, dy, callback) {
  return send(stream, sequences.moveBy(dx, dy), callback);
}

function clearLine(stream, direction, callback) {
  return send(stream, sequences.clearLine(direction), callback);
}

function clearScreenDown(stream, callback) {
  return send(stream, sequences.clearDown, callback);
}

module.exports = { clearLine, clearScreenDown, cursorTo, moveCursor, sequences };
