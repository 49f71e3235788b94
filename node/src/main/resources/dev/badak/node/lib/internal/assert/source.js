// Finds the text of the call to `assert.ok` that failed.
'use strict';

const { callingLine } = require('binding/inspect');

const NAME = /[\p{ID_Continue}$#]/u;
const TOKEN = /(["'`])(?:(?!\1)[^\\]|\\.)*\1|\/\*.*?\*\/|[^]/gy;

/** The engine points at a method's name or at the parenthesis; the text starts at the object. */
function startOfCallee(line, column) {
  let start = column;
  while (start > 0) {
    const before = line[start - 1];
    if (before === ']' && line.lastIndexOf('[', start - 1) >= 0) {
      start = line.lastIndexOf('[', start - 1);
    } else if (NAME.test(before) || (before === '.' && /[^\s.)]/.test(line[start - 2] ?? ' '))) {
      start--;
    } else {
      break;
    }
  }
  return start;
}

/** The call up to its closing parenthesis, or to the end of the line. */
function callAt(text) {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '(') depth++;
    else if (token === ')' && --depth <= 0) return text.slice(0, index + 1);
    else if (token === ';' && depth === 0) return text.slice(0, index);
  }
  return text;
}

function escapeControl(character) {
  return character === '\t' ? character : JSON.stringify(character).slice(1, -1);
}

function describeCall(callee) {
  const [line, column] = callingLine(callee);
  const call = callAt(line.slice(startOfCallee(line, column)))
    .replace(/[^ -\uffff]/g, escapeControl);
  return call === '' ? undefined : `The expression evaluated to a falsy value:\n\n  ${call}\n`;
}

module.exports = { describeCall };
