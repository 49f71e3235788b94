// The `readline` module, with callbacks.
'use strict';

const { defineLazy } = require('binding/lazy');
const { onAbort, requireSignal } = require('internal/abort');
const { clearLine, clearScreenDown, cursorTo, moveCursor } = require('internal/readline/cursor');
const { LineReader, ask, askForPromise, toOptions, withdrawQuestion } =
    require('internal/readline/line-reader');

function Interface(...values) {
  if (!(this instanceof Interface)) return new Interface(...values);
  const options = toOptions(...values);
  const { completer } = options;
  if (typeof completer === 'function' && completer.length !== 2) {
    options.completer = (line, callback) => callback(null, completer(line));
  }
  LineReader.call(this, options);
}
Object.setPrototypeOf(Interface.prototype, LineReader.prototype);
Object.setPrototypeOf(Interface, LineReader);

Interface.prototype.question = function question(query, options, lastArgument) {
  const callback = typeof options === 'function' ? options : lastArgument;
  const signal = requireSignal('options.signal', options?.signal || undefined);
  if (signal?.aborted || typeof callback !== 'function') return;
  const stopWatching = signal && onAbort(signal, () => withdrawQuestion(this));
  ask(this, query, answer => {
    stopWatching?.();
    callback(answer);
  });
};

Interface.prototype.question[Symbol.for('nodejs.util.promisify.custom')] =
    function question(query, options) {
      return askForPromise(this, query, options);
    };

module.exports = {
  Interface,
  clearLine,
  clearScreenDown,
  createInterface: (...values) => new Interface(...values),
  cursorTo,
  emitKeypressEvents: (stream, reader) =>
    require('internal/readline/keys').emitKeypressEvents(stream, reader),
  moveCursor,
};
defineLazy(module.exports, 'promises', () => require('readline/promises'));
