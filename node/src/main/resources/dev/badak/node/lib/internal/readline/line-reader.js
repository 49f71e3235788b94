// What both kinds of readline Interface are: lines from a stream, prompts and questions. On a
// terminal the keys go to the editor in editor.js, which loads only then.
//
// Packages replace the methods whose names start with `_`, to hide a password for one, so every
// use of one goes through the instance.
'use strict';

const {
  error, invalidValue, outOfRange, requireArray, requireInteger, requireNumber, requireString,
} = require('binding/errors');
const EventEmitter = require('events');
const { AbortError, abortErrorOf, addAbortListener, onAbort, requireSignal } =
    require('internal/abort');
const { StringDecoder } = require('string_decoder');

const LINE_END = /\r\n|[\n\r\u2028\u2029]/;
const LEAST_CRLF_DELAY = 100;
const LINES_READ_AHEAD = 1024;

const editor = Symbol('editor');
const lineIterator = Symbol('lineIterator');
const rejectQuestion = Symbol('rejectQuestion');

/** A copy of the options, which old programs give as separate arguments. */
function toOptions(input, output, completer, terminal) {
  if (!input?.input) return { input, output, completer, terminal };
  const options = {};
  for (const name in input) options[name] = input[name];
  return Object.assign(options, { input: input.input, output: input.output });
}

function configure(reader, options) {
  const { input, output, completer, escapeCodeTimeout = 500, tabSize = 8, prompt = '> ' } = options;
  const { history = [], historySize = 30 } = options;
  if (completer !== undefined && typeof completer !== 'function') {
    throw invalidValue('completer', completer);
  }
  if (!Number.isFinite(escapeCodeTimeout)) {
    throw invalidValue('input.escapeCodeTimeout', escapeCodeTimeout);
  }
  if (!(requireNumber('size', historySize) >= 0)) throw outOfRange('size', '>= 0', historySize);
  Object.assign(reader, {
    input,
    output,
    completer,
    escapeCodeTimeout,
    terminal: !!(options.terminal ?? output?.isTTY),
    tabSize: requireInteger('tabSize', tabSize, 1, 2 ** 32 - 1),
    crlfDelay: Math.max(LEAST_CRLF_DELAY, options.crlfDelay || 0),
    history: requireArray('history', history),
    historySize,
    historyIndex: -1,
    removeHistoryDuplicates: !!options.removeHistoryDuplicates,
    isCompletionEnabled: true,
    line: '',
    cursor: 0,
    prevRows: 0,
    _prompt: prompt,
    _decoder: new StringDecoder('utf8'),
    _line_buffer: '',
    _questionCallback: null,
    _sawKeyPress: false,
    _sawReturnAt: 0,
  });
}

function LineReader(options) {
  EventEmitter.call(this);
  configure(this, options);
  const signal = requireSignal('options.signal', options.signal || undefined);
  const { input, output, terminal } = this;
  const onEnd = () => {
    const rest = terminal ? this.line : this._line_buffer;
    if (rest) this.emit('line', rest);
    this.close();
  };
  const links = [[input, 'error', failure => this.emit('error', failure)], [input, 'end', onEnd]];
  if (terminal) {
    require('internal/readline/keys').emitKeypressEvents(input, this);
    links.push([input, 'keypress', (text, key) => this._ttyWrite(text, key)]);
    if (output) links.push([output, 'resize', () => this._refreshLine()]);
  } else {
    links.push([input, 'data', chunk => this._normalWrite(chunk)]);
  }
  for (const [emitter, name, listener] of links) emitter.on(name, listener);
  if (terminal) this._setRawMode(true);
  const signalLink = signal && addAbortListener(signal, () => this.close());
  this.once('close', () => {
    for (const [emitter, name, listener] of links) emitter.removeListener(name, listener);
    signalLink?.[Symbol.dispose]();
  });
  input.resume();
}
Object.setPrototypeOf(LineReader.prototype, EventEmitter.prototype);
Object.setPrototypeOf(LineReader, EventEmitter);

function requireOpen(reader) {
  if (reader.closed) throw error('ERR_USE_AFTER_CLOSE', 'readline was closed');
}

function editorOf(reader) {
  return reader[editor] ??= new (require('internal/readline/editor'))(reader);
}

function ask(reader, query, callback) {
  requireOpen(reader);
  if (!reader._questionCallback) {
    reader._oldPrompt = reader._prompt;
    reader.setPrompt(query);
    reader._questionCallback = callback;
  }
  reader.prompt();
}

/** Returns the callback of the question that was open. */
function endQuestion(reader) {
  const callback = reader._questionCallback;
  reader._questionCallback = reader[rejectQuestion] = null;
  reader.setPrompt(reader._oldPrompt);
  return callback;
}

function withdrawQuestion(reader) {
  if (!reader._questionCallback) return;
  endQuestion(reader);
  reader.clearLine();
}

function askForPromise(reader, query, options) {
  return new Promise((resolve, reject) => {
    const signal = requireSignal('options.signal', options?.signal || undefined);
    if (signal?.aborted) throw abortErrorOf(signal);
    const stopWatching = signal && onAbort(signal, () => {
      withdrawQuestion(reader);
      reject(abortErrorOf(signal));
    });
    reader[rejectQuestion] = reject;
    ask(reader, query, answer => {
      stopWatching?.();
      resolve(answer);
    });
  });
}

/** Closes because the user pressed `keys`. */
function closeByKey(reader, keys) {
  reader.close();
  reader[rejectQuestion]?.(new AbortError(`Aborted with ${keys}`));
}

/** Whether a line feed now is the second half of a line end that began with a return. */
function followsReturn(reader) {
  const returnTime = reader._sawReturnAt;
  reader._sawReturnAt = 0;
  return returnTime !== 0 && Date.now() - returnTime <= reader.crlfDelay;
}

function splitLines(text) {
  const isPlain = !text.includes('\r') && !text.includes('\u2028') && !text.includes('\u2029');
  return text.split(isPlain ? '\n' : LINE_END);
}

Object.assign(LineReader.prototype, {
  setPrompt(prompt) {
    this._prompt = prompt;
  },

  getPrompt() {
    return this._prompt;
  },

  prompt(preserveCursor) {
    if (this.paused) this.resume();
    if (!this.terminal || process.env.TERM === 'dumb') {
      this._writeToOutput(this._prompt);
      return;
    }
    if (!preserveCursor) this.cursor = 0;
    this._refreshLine();
  },

  write(data, key) {
    requireOpen(this);
    if (this.paused) this.resume();
    if (this.terminal) this._ttyWrite(data, key);
    else this._normalWrite(data);
  },

  pause() {
    requireOpen(this);
    if (this.paused) return undefined;
    this.input.pause();
    this.paused = true;
    this.emit('pause');
    return this;
  },

  resume() {
    requireOpen(this);
    if (!this.paused) return undefined;
    this.input.resume();
    this.paused = false;
    this.emit('resume');
    return this;
  },

  close() {
    if (this.closed) return;
    this.pause();
    if (this.terminal) this._setRawMode(false);
    this.closed = true;
    this.emit('close');
  },

  [Symbol.dispose]() {
    this.close();
  },

  [Symbol.asyncIterator]() {
    return this[lineIterator] ??= require('internal/events/waiting').on(
        this, 'line', { close: ['close'], highWaterMark: LINES_READ_AHEAD }, values => values[0]);
  },

  _setRawMode(isRaw) {
    const wasRaw = this.input.isRaw;
    if (typeof this.input.setRawMode === 'function') this.input.setRawMode(isRaw);
    return wasRaw;
  },

  _writeToOutput(text) {
    requireString('stringToWrite', text);
    this.output?.write(text);
  },

  _onLine(line) {
    if (this._questionCallback) endQuestion(this)(line);
    else this.emit('line', line);
  },

  _normalWrite(chunk) {
    if (chunk === undefined) return;
    let text = this._decoder.write(chunk);
    if (text === '') return;
    if (followsReturn(this) && text[0] === '\n') text = text.slice(1);
    if (text.endsWith('\r')) this._sawReturnAt = Date.now();
    const lines = splitLines(text);
    lines[0] = this._line_buffer + lines[0];
    this._line_buffer = lines.pop();
    for (let i = 0; i < lines.length; i++) this._onLine(lines[i]);
  },

  _askCompleter(line, callback) {
    this.completer(line, callback);
  },
});

Object.defineProperty(LineReader.prototype, 'columns', {
  configurable: true,
  get() {
    return this.output?.columns || Infinity;
  },
});

const EDITOR_METHODS = {
  clearLine: 'leaveLine', getCursorPos: 'cursorPosition', _getCursorPos: 'cursorPosition',
  _getDisplayPos: 'positionAfter', _refreshLine: 'redraw', _ttyWrite: 'press',
  _insertString: 'insert', _moveCursor: 'moveBy', _line: 'submit', _addHistory: 'remember',
  _historyPrev: 'showOlder', _historyNext: 'showNewer', _tabComplete: 'complete',
  _wordLeft: 'wordLeft', _wordRight: 'wordRight', _deleteLeft: 'deleteLeft',
  _deleteRight: 'deleteRight', _deleteWordLeft: 'deleteWordLeft',
  _deleteWordRight: 'deleteWordRight', _deleteLineLeft: 'killLeft', _deleteLineRight: 'killRight',
};
for (const [name, operation] of Object.entries(EDITOR_METHODS)) {
  LineReader.prototype[name] = function (...values) {
    return editorOf(this)[operation](...values);
  };
}

module.exports = {
  LineReader, ask, askForPromise, closeByKey, followsReturn, splitLines, toOptions,
  withdrawQuestion,
};
