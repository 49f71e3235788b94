// Tab completion: one press adds what all the choices share, and a second lists them.
'use strict';

const { displayWidth } = require('binding/text');

const COLUMN_GAP = 2;

function sharedStart(choices) {
  return choices.reduce((shared, choice) => {
    let length = 0;
    while (length < shared.length && shared[length] === choice[length]) length++;
    return shared.slice(0, length);
  }, choices[0] ?? '');
}

/** An empty choice parts two groups with an empty row. */
function tabulate(choices, screenWidth) {
  const width = choices.reduce((most, text) => Math.max(most, displayWidth(text)), 0) + COLUMN_GAP;
  const perRow = screenWidth === Infinity ? 1 : Math.floor(screenWidth / width) || 1;
  const rows = [[]];
  for (const choice of choices) {
    if (choice === '') rows.push([], []);
    else if (rows.at(-1).length < perRow) rows.at(-1).push(choice);
    else rows.push([choice]);
  }
  while (rows.at(-1)?.length === 0) rows.pop();
  const padded = (text, index, row) =>
    index === row.length - 1 ? text : text + ' '.repeat(width - displayWidth(text));
  return `\r\n${rows.map(row => `${row.map(padded).join('')}\r\n`).join('')}\r\n`;
}

function apply(editor, [choices, stem], listsChoices) {
  const { reader } = editor;
  if (!choices?.length) return;
  const shared = sharedStart(choices.filter(choice => choice !== ''));
  if (shared.startsWith(stem) && shared.length > stem.length) {
    reader._insertString(shared.slice(stem.length));
  } else if (!stem.startsWith(shared)) {
    editor.replace(reader.cursor - stem.length, reader.cursor, shared);
  } else if (listsChoices) {
    reader._writeToOutput(tabulate(choices, reader.columns));
    reader.prevRows = 0;
    reader._refreshLine();
  }
}

function complete(editor, listsChoices) {
  const { reader } = editor;
  reader.pause();
  reader._askCompleter(reader.line.slice(0, reader.cursor), (failure, result) => {
    if (reader.closed) return;
    reader.resume();
    if (failure) reader._writeToOutput(`Tab completion error: ${require('util').inspect(failure)}`);
    else apply(editor, result, listsChoices);
  });
}

module.exports = { complete };
