// The line editor: every change that a key can make to an Interface's `line` and `cursor`.
'use strict';

const { press } = require('internal/readline/key-map');
const Screen = require('internal/readline/screen');

const KILL_RING_SIZE = 32;
const UNDO_DEPTH = 2048;

function kindOf(character) {
  if (/\s/.test(character)) return 'space';
  return /\w/.test(character) ? 'word' : 'mark';
}

/** The first position from `at`, going by `step`, that is past all characters of a kind. */
function skip(line, at, step, kind) {
  let end = at;
  for (let next; (next = line[step < 0 ? end - 1 : end]) && kindOf(next) === kind;) end += step;
  return end;
}

/** The history keeps an entry's rows last first, parted by returns, as in its file. */
function reverseRows(text, from, to) {
  return text.split(from).reverse().join(to);
}

class Editor extends Screen {
  constructor(reader) {
    super(reader);
    this.previousKey = null;
    this.undoStack = [];
    this.redoStack = [];
    /** Newest first. */
    this.killRing = [];
    this.killIndex = 0;
    this.hasJustYanked = false;
    /** While the arrow keys walk the history: what an entry must start with. */
    this.searchPrefix = null;
  }

  press(text, key) {
    press(this, text, key ?? {});
  }

  complete(listsChoices) {
    require('internal/readline/completion').complete(this, listsChoices);
  }

  snapshot() {
    return { line: this.reader.line, cursor: this.reader.cursor };
  }

  saveForUndo() {
    if (this.undoStack.push(this.snapshot()) > UNDO_DEPTH) this.undoStack.shift();
  }

  show(line, cursor = line.length) {
    Object.assign(this.reader, { line, cursor })._refreshLine();
  }

  /** Returns what was there. The cursor ends up after the new text. */
  replace(start, end, text) {
    const { line } = this.reader;
    this.saveForUndo();
    this.show(line.slice(0, start) + text + line.slice(end), start + text.length);
    return line.slice(start, end);
  }

  insert(text) {
    const { line, cursor } = this.reader;
    if (cursor < line.length) {
      this.replace(cursor, cursor, text);
    } else {
      this.saveForUndo();
      this.append(text);
    }
  }

  characterStart() {
    const { line, cursor } = this.reader;
    return Math.max(cursor - (line.codePointAt(cursor - 2) > 0xffff ? 2 : 1), 0);
  }

  characterEnd() {
    const { line, cursor } = this.reader;
    return Math.min(cursor + (line.codePointAt(cursor) > 0xffff ? 2 : 1), line.length);
  }

  wordStart() {
    const { line, cursor } = this.reader;
    const end = skip(line, cursor, -1, 'space');
    return end === 0 ? 0 : skip(line, end, -1, kindOf(line[end - 1]));
  }

  wordEnd() {
    const { line, cursor } = this.reader;
    if (cursor >= line.length) return cursor;
    return skip(line, skip(line, cursor, 1, kindOf(line[cursor])), 1, 'space');
  }

  moveTo(position) {
    this.reader._moveCursor(position - this.reader.cursor);
  }

  wordLeft() {
    this.moveTo(this.wordStart());
  }

  wordRight() {
    this.moveTo(this.wordEnd());
  }

  deleteTo(position) {
    const { cursor } = this.reader;
    if (position === cursor) return;
    this.replace(Math.min(position, cursor), Math.max(position, cursor), '');
  }

  deleteLeft() {
    this.deleteTo(this.characterStart());
  }

  deleteRight() {
    this.deleteTo(this.characterEnd());
  }

  deleteWordLeft() {
    this.deleteTo(this.wordStart());
  }

  deleteWordRight() {
    this.deleteTo(this.wordEnd());
  }

  killLeft() {
    this.keepKilled(this.replace(0, this.reader.cursor, ''));
  }

  killRight() {
    this.keepKilled(this.replace(this.reader.cursor, Infinity, ''));
  }

  keepKilled(text) {
    if (text === '' || text === this.killRing[0]) return;
    this.killRing = [text, ...this.killRing.slice(0, KILL_RING_SIZE - 1)];
    this.killIndex = 0;
  }

  yank() {
    if (this.killRing.length === 0) return;
    this.hasJustYanked = true;
    this.reader._insertString(this.killRing[this.killIndex]);
  }

  /** Swaps what was just yanked for what was killed before it. */
  yankOlder() {
    if (!this.hasJustYanked || this.killRing.length < 2) return;
    const { cursor } = this.reader;
    const start = cursor - this.killRing[this.killIndex].length;
    this.killIndex = (this.killIndex + 1) % this.killRing.length;
    this.replace(start, cursor, this.killRing[this.killIndex]);
    // To undo, the swap is part of the yank.
    this.undoStack.pop();
  }

  undo() {
    this.restore(this.undoStack, this.redoStack);
  }

  redo() {
    this.restore(this.redoStack, this.undoStack);
  }

  restore(from, to) {
    if (from.length === 0) return;
    to.push(this.snapshot());
    const { line, cursor } = from.pop();
    this.show(line, cursor);
  }

  submit() {
    const { reader } = this;
    const line = reader._addHistory();
    this.undoStack = [];
    this.redoStack = [];
    reader.clearLine();
    reader._onLine(line);
  }

  /** Adds the line to the history, and returns it. */
  remember() {
    const { reader } = this;
    const { line, history } = reader;
    if (reader.historySize === 0 || line.trim() === '') return line;
    const entry = reverseRows(line, '\n', '\r');
    if (history[0] !== entry) {
      const twin = reader.removeHistoryDuplicates ? history.indexOf(entry) : -1;
      if (twin >= 0) history.splice(twin, 1);
      if (history.unshift(entry) > reader.historySize) history.pop();
    }
    reader.historyIndex = -1;
    reader.emit('history', history);
    return line;
  }

  showOlder() {
    const { history, historyIndex } = this.reader;
    if (history.length > 0 && historyIndex < history.length) this.walkHistory(1);
  }

  showNewer() {
    if (this.reader.historyIndex >= 0) this.walkHistory(-1);
  }

  /** Past either end of the history is the text that was searched for. */
  walkHistory(step) {
    const { reader } = this;
    const prefix = this.searchPrefix ?? '';
    let line = prefix;
    for (reader.historyIndex += step; reader.historyIndex in reader.history;) {
      const entry = reverseRows(reader.history[reader.historyIndex], '\r', '\n');
      if (entry.startsWith(prefix) && entry !== reader.line) {
        line = entry;
        break;
      }
      reader.historyIndex += step;
    }
    this.saveForUndo();
    this.show(line);
  }

  /** Moves to the row above or below in a line of several. False if there is none. */
  moveToRow(step) {
    const { line, cursor } = this.reader;
    const rows = line.split('\n');
    const before = line.slice(0, cursor).split('\n');
    const row = before.length - 1 + step;
    if (!(row in rows)) return false;
    const start = rows.slice(0, row).reduce((sum, text) => sum + text.length + 1, 0);
    this.moveTo(start + Math.min(before.at(-1).length, rows[row].length));
    return true;
  }
}

module.exports = Editor;
