// The message of a failed comparison, with the difference between the two values.
'use strict';

const { edits } = require('binding/compare');
const { inspect } = require('binding/inspect');
const { wantsColors } = require('internal/util/colors');

const HEADINGS = {
  __proto__: null,
  strictEqual: 'Expected values to be strictly equal:',
  deepStrictEqual: 'Expected values to be strictly deep-equal:',
  partialDeepStrictEqual: 'Expected values to be partially and strictly deep-equal:',
  deepEqual: 'Expected values to be loosely deep-equal:',
  notStrictEqual: 'Expected "actual" to be strictly unequal to:',
  notDeepStrictEqual: 'Expected "actual" not to be strictly deep-equal to:',
  notDeepEqual: 'Expected "actual" not to be loosely deep-equal to:',
};

/** Two values no longer than this together are shown side by side. */
const SHORT_PAIR = 12;
const LEADING_CONTEXT = 5;
const MOST_LINES = 50;
const MOST_CHARACTERS = 512;

const PLAIN = { green: '', red: '', blue: '', gray: '', usual: '' };
const COLORED = {
  green: '\x1b[32m', red: '\x1b[31m', blue: '\x1b[34m', gray: '\x1b[90m', usual: '\x1b[39m',
};

const isObject = (value) => typeof value === 'object' && value !== null;

function show(value) {
  return inspect(value, {
    compact: false,
    customInspect: false,
    depth: 1000,
    maxArrayLength: Infinity,
    showHidden: false,
    showProxy: false,
    sorted: true,
    getters: true,
  });
}

/** Stacks always differ, and would bury the difference that matters. */
function withoutStack(error) {
  const copy = Object.assign(Object.create(Object.getPrototypeOf(error)), error);
  Object.defineProperty(copy, 'message', { value: error.message });
  if (Object.hasOwn(error, 'cause')) {
    const { cause } = error;
    const value = cause instanceof Error && cause !== error ? withoutStack(cause) : cause;
    Object.defineProperty(copy, 'cause', { value });
  }
  return copy;
}

/** A long run of equal lines keeps its first few and, before a change, its last. */
function diffLines(script, ink, isPartial) {
  const lines = [];
  let equal = [];
  let hasGaps = false;
  function endRun(isLast) {
    if (isLast) {
      equal = equal.slice(0, LEADING_CONTEXT);
    } else if (equal.length > LEADING_CONTEXT + 2) {
      equal = [...equal.slice(0, LEADING_CONTEXT), `${ink.blue}...${ink.usual}`, equal.at(-1)];
      hasGaps = true;
    }
    lines.push(...equal.splice(0));
  }
  for (const [side, text] of script) {
    if (side === 0) {
      equal.push(`${ink.usual}  ${text}`);
      continue;
    }
    endRun(false);
    if (side < 0) lines.push(`${ink.red}-${ink.usual} ${text}`);
    else if (isPartial && ink === COLORED) lines.push(`${ink.gray}  ${text}${ink.usual}`);
    else lines.push(`${ink.green}+${ink.usual} ${text}`);
  }
  endRun(true);
  return `${hasGaps ? '\n... Skipped lines' : ''}\n\n${lines.join('\n').trimEnd()}`;
}

/** Points at the first difference, unless that is plain to see or the lines would wrap. */
function caret(a, b) {
  const width = process.stderr.isTTY ? process.stderr.columns : 80;
  const index = a.split('').findIndex((character, i) => character !== b[i]);
  return a.length + b.length <= width && index >= 3 ? `\n${' '.repeat(index + 2)}^` : '';
}

function diffCharacters(a, b, ink) {
  const tints = { 1: ink.green, 0: ink.usual, [-1]: ink.red };
  const script = edits(a.split(''), b.split(''), false);
  const painted = script.map(([side, text]) => `${tints[side]}${text}${ink.usual}`);
  return `\n${ink.green}actual${ink.usual} ${ink.red}expected${ink.usual}\n\n${painted.join('')}`;
}

function difference(actual, expected, operator, given, isFull) {
  const ink = wantsColors(process.stderr) ? COLORED : PLAIN;
  const isPartial = operator === 'partialDeepStrictEqual';
  const legend = isPartial && ink === COLORED ?
    `\n${ink.gray}actual${ink.usual} ${ink.red}- expected${ink.usual}` :
    `\n${ink.green}+ actual${ink.usual} ${ink.red}- expected${ink.usual}`;
  const areReferences = operator === 'strictEqual' && ((isObject(actual) && isObject(expected)) ||
    (typeof actual === 'function' && typeof expected === 'function'));
  const heading = given ||
    (areReferences ? 'Expected "actual" to be reference-equal to "expected":' : HEADINGS[operator]);
  const [a, b] = [show(actual), show(expected)];

  if (!a.includes('\n') && !b.includes('\n') && !(isObject(actual) && isObject(expected))) {
    const quotes = 2 * [actual, expected].filter((value) => typeof value === 'string').length;
    if (a.length + b.length - quotes <= SHORT_PAIR && (actual !== 0 || expected !== 0)) {
      return `${heading}\n\n${a} !== ${b}\n`;
    }
    if (quotes === 4 && ink === COLORED) return `${heading}${diffCharacters(a, b, ink)}\n`;
    const pair = `${ink.green}+${ink.usual} ${a}\n${ink.red}- ${ink.usual}${b}`;
    return `${heading}${legend}\n\n${pair}${caret(a, b)}\n`;
  }
  if (a === b) {
    const lines = a.split('\n');
    const start = given || 'Values have same structure but are not reference-equal:';
    return lines.length > MOST_LINES && !isFull ?
      `${start}\n\n... Skipped lines\n${lines.slice(0, MOST_LINES).join('\n')}\n...}\n` :
      `${start}\n\n${a}\n`;
  }
  const script = edits(a.split('\n'), b.split('\n'), isObject(actual));
  return `${heading}${legend}${diffLines(script, ink, isPartial)}\n`;
}

function unwantedLikeness(actual, operator, isFull) {
  const heading = operator === 'notStrictEqual' && Object(actual) === actual ?
    'Expected "actual" not to be reference-equal to "expected":' :
    HEADINGS[operator];
  let lines = show(actual).split('\n');
  if (lines.length === 1) return `${heading}${lines[0].length > 5 ? '\n\n' : ' '}${lines[0]}`;
  if (lines.length > MOST_LINES && !isFull) lines = [...lines.slice(0, MOST_LINES - 4), '...'];
  return `${heading}\n\n${lines.join('\n')}\n`;
}

function sideBySide(actual, expected, operator, isFull) {
  const cut = (text, most) =>
    (isFull || text.length <= most ? text : `${text.slice(0, most - 3)}...`);
  const [a, b] = [show(actual), show(expected)];
  if (operator === 'notDeepEqual' && a === b) {
    return `${HEADINGS[operator]}\n\n${cut(a, 2 * MOST_CHARACTERS)}`;
  }
  const [first, second] = [cut(a, MOST_CHARACTERS), cut(b, MOST_CHARACTERS)];
  if (operator === 'deepEqual') {
    return `${HEADINGS[operator]}\n\n${first}\n\nshould loosely deep-equal\n\n${second}`;
  }
  return operator === 'notDeepEqual' ?
    `Expected values not to be loosely deep-equal:\n\n${first}\n\n` +
      `should not loosely deep-equal\n\n${second}` :
    `${first} ${operator} ${second}`;
}

function describe(actual, expected, operator, given, diff) {
  const isFull = diff === 'full';
  if ([actual, expected].every((value) => value instanceof Error && 'stack' in value)) {
    [actual, expected] = [withoutStack(actual), withoutStack(expected)];
  }
  switch (operator) {
    case 'strictEqual':
    case 'deepStrictEqual':
    case 'partialDeepStrictEqual':
      return difference(actual, expected, operator, given, isFull);
    case 'notStrictEqual':
    case 'notDeepStrictEqual':
      return unwantedLikeness(actual, operator, isFull);
    default:
      return sideBySide(actual, expected, operator, isFull);
  }
}

module.exports = { describe };
