// How the spec and dot formats show one result to a person.
'use strict';

const { causeOf } = require('internal/test/failure');
const { inspect, styleText } = require('util');

class Results {
  #hasColors;

  /** The stream, if there is one, decides whether there are colours. */
  constructor(stream) {
    this.#hasColors = Boolean(stream) && styleText('red', 'x', { stream }) !== 'x';
  }

  paint(color, text) {
    return this.#hasColors ? styleText(color, text, { validateStream: false }) : text;
  }

  line({ name, details, skip, todo, expectFailure }) {
    let [symbol, color] = details.error ? ['✖', 'red'] : ['✔', 'green'];
    let text = name;
    if (details.duration_ms) text += ` ${this.paint('gray', `(${details.duration_ms}ms)`)}`;
    if (skip !== undefined) {
      [symbol, color] = ['﹣', 'gray'];
      text += ` # ${skip === true ? 'SKIP' : skip}`;
    } else if (todo !== undefined) {
      if (details.error) [symbol, color] = ['⚠', 'yellow'];
      text += ` # ${todo === true ? 'TODO' : todo}`;
    } else if (expectFailure !== undefined) {
      text += ' # EXPECTED FAILURE';
    }
    return `${this.paint(color, `${symbol} ${text}`)}\n`;
  }

  lineWithError(result) {
    const options = { colors: this.#hasColors, breakLength: Infinity };
    const shown = inspect(causeOf(result.details.error), options);
    return `${this.line(result)}  ${shown.split(/\r?\n/).join('\n  ')}\n`;
  }
}

module.exports = { Results };
