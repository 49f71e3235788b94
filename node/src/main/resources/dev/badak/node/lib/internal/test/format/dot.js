// The dot format: a character for each result, and then the failures in full.
'use strict';

const { Results } = require('internal/test/format/results');

const MIN_WIDTH = 20;

class Format {
  #results;
  #width;
  #count = 0;
  #failures = [];

  constructor(stream) {
    this.#results = new Results(stream);
    this.#width = Math.max(stream?.columns ?? 0, MIN_WIDTH);
  }

  next({ type, data }) {
    if (type !== 'test:pass' && type !== 'test:fail') return '';
    if (type === 'test:fail') this.#failures.push(data);
    const mark = this.#results.paint(...(type === 'test:pass' ? ['green', '.'] : ['red', 'X']));
    return ++this.#count % this.#width === 0 ? `${mark}\n` : mark;
  }

  end() {
    if (this.#failures.length === 0) return '\n';
    const failures = this.#failures.map((data) => this.#results.lineWithError(data));
    return `\n\n${this.#results.paint('red', 'Failed tests:')}\n\n${failures.join('')}`;
  }
}

module.exports = { Format };
