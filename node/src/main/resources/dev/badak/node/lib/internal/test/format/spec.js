// The spec format: a tree of results, and then the failures in full.
'use strict';

const { Results } = require('internal/test/format/results');

const LEVEL_COLORS = { info: 'blue', warn: 'yellow', error: 'red' };

class Format {
  #results;
  #failures = [];

  /** The tests that have started and not yet been shown: all but the last have subtests. */
  #started = [];

  constructor(stream) {
    this.#results = new Results(stream);
  }

  next({ type, data }) {
    switch (type) {
      case 'test:start':
        this.#started.push(data);
        return '';
      case 'test:fail':
        if (data.details.error?.failureType !== 'subtestsFailed') this.#failures.push(data);
        return this.#result(data);
      case 'test:pass':
        return this.#result(data);
      case 'test:stdout':
      case 'test:stderr':
        return data.message;
      case 'test:diagnostic':
      case 'test:log': {
        const color = LEVEL_COLORS[data.level] ?? 'blue';
        return `${this.#results.paint(color, `${indent(data)}ℹ ${data.message}`)}\n`;
      }
      default:
        return '';
    }
  }

  #result(data) {
    this.#started.pop();
    const headings = this.#started.splice(0).map((each) => `${indent(each)}▶ ${each.name}\n`);
    return headings.join('') + indent(data) + this.#results.line(data);
  }

  end() {
    if (this.#failures.length === 0) return '';
    const failures = this.#failures.map((data) => {
      const { file, line, column } = data;
      const place = file ? `test at ${require('path').relative('', file)}:${line}:${column}\n` : '';
      return `\n${place}${this.#results.lineWithError(data)}`;
    });
    return `\n${this.#results.paint('red', '✖ failing tests:')}\n${failures.join('')}`;
  }
}

const indent = ({ nesting }) => '  '.repeat(Math.max(nesting, 0));

module.exports = { Format };
