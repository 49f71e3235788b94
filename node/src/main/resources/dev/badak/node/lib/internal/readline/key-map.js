// What each key does in the line editor. An action gets the Interface and its editor.
'use strict';

const { closeByKey, followsReturn, splitLines } = require('internal/readline/line-reader');

const left = (reader, editor) => editor.moveTo(editor.characterStart());
const right = (reader, editor) => editor.moveTo(editor.characterEnd());
const home = reader => reader._moveCursor(-Infinity);
const end = reader => reader._moveCursor(Infinity);
const wordLeft = reader => reader._wordLeft();
const wordRight = reader => reader._wordRight();
const deleteLeft = reader => reader._deleteLeft();
const deleteWordLeft = reader => reader._deleteWordLeft();
const deleteWordRight = reader => reader._deleteWordRight();
const killLeft = reader => reader._deleteLineLeft();
const killRight = reader => reader._deleteLineRight();

function interrupt(reader) {
  if (reader.listenerCount('SIGINT') > 0) reader.emit('SIGINT');
  else closeByKey(reader, 'Ctrl+C');
}

function deleteOrClose(reader) {
  if (reader.line === '') closeByKey(reader, 'Ctrl+D');
  else reader._deleteRight();
}

function suspend(reader) {
  if (reader.listenerCount('SIGTSTP') > 0) {
    reader.emit('SIGTSTP');
    return;
  }
  process.once('SIGCONT', () => {
    if (reader.closed) return;
    if (!reader.paused) {
      reader.pause();
      reader.emit('SIGCONT');
    }
    reader._setRawMode(true);
    reader._refreshLine();
  });
  reader._setRawMode(false);
  process.kill(process.pid, 'SIGTSTP');
}

function submitByReturn(reader) {
  reader._sawReturnAt = Date.now();
  reader._line();
}

function submitByLineFeed(reader) {
  if (!followsReturn(reader)) reader._line();
}

const ACTIONS = {
  '__proto__': null,
  'return': submitByReturn,
  'enter': submitByLineFeed,
  'backspace': deleteLeft,
  'delete': reader => reader._deleteRight(),
  'left': left,
  'right': right,
  'home': home,
  'end': end,
  'up': (reader, editor) => editor.moveToRow(-1) || reader._historyPrev(),
  'down': (reader, editor) => editor.moveToRow(1) || reader._historyNext(),

  'ctrl a': home,
  'ctrl b': left,
  'ctrl c': interrupt,
  'ctrl d': deleteOrClose,
  'ctrl e': end,
  'ctrl f': right,
  'ctrl h': deleteLeft,
  'ctrl k': killRight,
  'ctrl l': (reader, editor) => editor.clear(),
  'ctrl n': reader => reader._historyNext(),
  'ctrl p': reader => reader._historyPrev(),
  'ctrl u': killLeft,
  'ctrl w': deleteWordLeft,
  'ctrl y': (reader, editor) => editor.yank(),
  'ctrl z': suspend,
  'ctrl backspace': deleteWordLeft,
  'ctrl delete': deleteWordRight,
  'ctrl left': wordLeft,
  'ctrl right': wordRight,
  'ctrl shift backspace': killLeft,
  'ctrl shift delete': killRight,

  'meta b': wordLeft,
  'meta d': deleteWordRight,
  'meta f': wordRight,
  'meta y': (reader, editor) => editor.yankOlder(),
  'meta backspace': deleteWordLeft,
  'meta delete': deleteWordRight,
};

/** All that works on a terminal that cannot move its cursor. */
const DUMB_CHORDS = ['return', 'enter', 'ctrl c', 'ctrl d'];

function chordOf({ name, ctrl, meta, shift }) {
  if (ctrl) return shift ? `ctrl shift ${name}` : `ctrl ${name}`;
  return meta ? `meta ${name}` : name;
}

/** Text from `write` may hold whole lines. */
function type(reader, text) {
  const lines = splitLines(text);
  const rest = lines.pop();
  for (const line of lines) {
    reader._insertString(line);
    reader._line();
  }
  if (rest !== '') reader._insertString(rest);
}

function press(editor, text, key) {
  const { reader, previousKey } = editor;
  const chord = chordOf(key);
  const isDumb = process.env.TERM === 'dumb';
  editor.previousKey = key;
  if (chord !== 'meta y') editor.hasJustYanked = false;
  if (chord !== 'enter') reader._sawReturnAt = 0;
  if ((chord === 'up' || chord === 'down') && !key.shift) {
    if (!reader.line.includes('\n')) editor.searchPrefix ??= reader.line.slice(0, reader.cursor);
  } else if (editor.searchPrefix !== null) {
    editor.searchPrefix = null;
    if (reader.historyIndex === reader.history.length) reader.historyIndex = -1;
  }

  if (key.sequence === '\x1f') {
    editor.undo();
  } else if (key.sequence === '\x1e') {
    editor.redo();
  } else if (chord in ACTIONS && (!isDumb || DUMB_CHORDS.includes(chord))) {
    ACTIONS[chord](reader, editor);
  } else if (chord === 'tab' && reader.completer && reader.isCompletionEnabled && !isDumb) {
    reader._tabComplete(previousKey?.name === 'tab');
  } else if (!key.ctrl && !key.meta && chord !== 'escape' && typeof text === 'string') {
    type(reader, text);
  }
}

module.exports = { press };
