// A decoded source map (ECMA-426), and the comment by which code names its map.
'use strict';

const { requireObject } = require('binding/errors');

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const COMMENT = /\/\/[#@][ \t]sourceMappingURL=([^\s'"`]+)[ \t]*$/gm;

/** The URL in the last such comment. */
function mapUrlOf(text) {
  if (!text.includes('sourceMappingURL=')) return undefined;
  const isComment = ({ index }) =>
    !text.includes('`', index) || require('binding/loader').isBetweenTokens(text, index);
  return [...text.matchAll(COMMENT)].findLast(isComment)?.[1];
}

/** Each digit has five bits and a flag for more to come; the lowest bit of all is the sign. */
function numbersIn(segment) {
  const numbers = [];
  let value = 0;
  let shift = 0;
  for (const character of segment) {
    const digit = DIGITS.indexOf(character);
    value |= (digit & 31) << shift;
    shift += 5;
    if ((digit & 32) === 0) {
      numbers.push(value & 1 ? -(value >>> 1) : value >>> 1);
      value = shift = 0;
    }
  }
  return numbers;
}

function addEntries(entries, map, firstLine, firstColumn) {
  for (const { offset, map: part } of map.sections ?? []) {
    addEntries(entries, part, firstLine + offset.line, offset.column);
  }
  let source = 0;
  let originalLine = 0;
  let originalColumn = 0;
  let name = 0;
  for (const [line, segments] of (map.mappings ?? '').split(';').entries()) {
    let column = line === 0 ? firstColumn : 0;
    for (const steps of segments.split(',').filter(Boolean).map(numbersIn)) {
      const hasOrigin = steps.length > 1;
      entries.push({
        generatedLine: firstLine + line,
        generatedColumn: column += steps[0],
        originalSource: hasOrigin ? map.sources[source += steps[1]] : undefined,
        originalLine: hasOrigin ? originalLine += steps[2] : undefined,
        originalColumn: hasOrigin ? originalColumn += steps[3] : undefined,
        name: steps.length > 4 ? map.names?.[name += steps[4]] : undefined,
      });
    }
  }
}

const distance = (entry, line, column) =>
  entry.generatedLine - line || entry.generatedColumn - column;

const copyOf = (payload) => Object.fromEntries(
  Object.entries(payload).map(([key, value]) => [key, Array.isArray(value) ? [...value] : value]));

class SourceMap {
  #payload;
  #lineLengths;
  #entries = [];

  constructor(payload, { lineLengths } = {}) {
    this.#payload = copyOf(requireObject('payload', payload));
    this.#lineLengths = lineLengths;
    addEntries(this.#entries, this.#payload, 0, 0);
    this.#entries.sort((a, b) => distance(a, b.generatedLine, b.generatedColumn));
  }

  get payload() {
    return copyOf(this.#payload);
  }

  get lineLengths() {
    return this.#lineLengths && [...this.#lineLengths];
  }

  /** The last entry at or before the place. Both count from 0. */
  findEntry(line, column) {
    let low = 0;
    let high = this.#entries.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (distance(this.#entries[middle], line, column) <= 0) low = middle + 1;
      else high = middle;
    }
    return { ...this.#entries[low - 1] };
  }

  /** Counts from 1, as stack traces do. */
  findOrigin(line, column) {
    const entry = this.findEntry(line - 1, column - 1);
    if (entry.originalSource === undefined) return {};
    return {
      name: entry.name,
      fileName: entry.originalSource,
      lineNumber: entry.originalLine + line - entry.generatedLine,
      columnNumber: entry.originalColumn + column - entry.generatedColumn,
    };
  }
}

module.exports = { SourceMap, mapUrlOf };
