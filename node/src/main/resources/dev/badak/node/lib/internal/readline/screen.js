// Draws an Interface's prompt and line on a terminal, where they may wrap over several rows.
'use strict';

const { displayWidth, stripVTControlCharacters } = require('binding/text');
const { clearScreenDown, cursorTo, moveCursor } = require('internal/readline/cursor');

/** Starts each further row of a line that has line feeds in it, as one from the history can. */
const CONTINUATION = '| ';

class Screen {
  constructor(reader) {
    this.reader = reader;
  }

  /** The prompt, and the line up to `end`. */
  shownText(end) {
    const { _prompt: prompt, line } = this.reader;
    return prompt + line.slice(0, end).replaceAll('\n', `\n${CONTINUATION}`);
  }

  /** Where the cursor is once `text` has been written from the start of a row. */
  positionAfter(text) {
    const { columns, tabSize } = this.reader;
    let rows = 0;
    let offset = 0;
    for (const character of stripVTControlCharacters(text)) {
      if (character === '\n') {
        rows += Math.ceil(offset / columns) || 1;
        offset = 0;
      } else if (character === '\t') {
        offset += tabSize - offset % tabSize;
      } else {
        const width = displayWidth(character);
        // A wide character is never split between two rows.
        offset += width === 2 && (offset + 1) % columns === 0 ? 3 : width;
      }
    }
    return { cols: offset % columns, rows: rows + Math.floor(offset / columns) };
  }

  cursorPosition() {
    return this.positionAfter(this.shownText(this.reader.cursor));
  }

  redraw() {
    const { reader } = this;
    const { output } = reader;
    const text = this.shownText(reader.line.length);
    const end = this.positionAfter(text);
    const cursor = this.cursorPosition();
    moveCursor(output, 0, -reader.prevRows);
    cursorTo(output, 0);
    clearScreenDown(output);
    reader._writeToOutput(text);
    // A terminal does not start the next row until there is something to put in it.
    if (end.cols === 0) reader._writeToOutput(' ');
    cursorTo(output, cursor.cols);
    moveCursor(output, 0, cursor.rows - end.rows);
    reader.prevRows = cursor.rows;
  }

  moveBy(distance) {
    const { reader } = this;
    if (distance === 0) return;
    const from = this.cursorPosition();
    reader.cursor = Math.min(Math.max(reader.cursor + distance, 0), reader.line.length);
    const to = this.cursorPosition();
    if (to.rows === from.rows) moveCursor(reader.output, to.cols - from.cols, 0);
    else reader._refreshLine();
  }

  /** Adds to the end of the line, where the cursor is, with no more drawing than it takes. */
  append(text) {
    const { reader } = this;
    // Measuring after every character of pasted text would take quadratic time.
    const from = reader.isCompletionEnabled ? this.cursorPosition() : null;
    reader.line += text;
    reader.cursor += text.length;
    if (from !== null) reader.prevRows = from.rows;
    if (from !== null && this.cursorPosition().rows > from.rows) reader._refreshLine();
    else reader._writeToOutput(text);
  }

  /** Leaves what is shown as it is, and starts an empty line below it. */
  leaveLine() {
    const { reader } = this;
    reader._moveCursor(Infinity);
    reader._writeToOutput('\r\n');
    reader.line = '';
    reader.cursor = reader.prevRows = 0;
  }

  clear() {
    cursorTo(this.reader.output, 0, 0);
    clearScreenDown(this.reader.output);
    this.reader._refreshLine();
  }
}

module.exports = Screen;
