// A spreadsheet: parser combinators turn each formula into a closure, and array callbacks run them.
'use strict';

let seed = 1;
const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

const satisfy = (test) => (text, at) =>
  at < text.length && test(text[at]) ? { value: text[at], at: at + 1 } : null;
const oneOf = (characters) => satisfy((character) => characters.includes(character));
const succeed = (value) => (text, at) => ({ value, at });
const either = (first, second) => (text, at) => first(text, at) ?? second(text, at);
const bind = (parser, next) => (text, at) => {
  const result = parser(text, at);
  return result && next(result.value)(text, result.at);
};
const map = (parser, convert) => bind(parser, (value) => succeed(convert(value)));
const chain = (operand, operator) => {
  const rest = (left) =>
    either(
      bind(operator, (combine) => bind(operand, (right) => rest(combine(left, right)))),
      succeed(left),
    );
  return bind(operand, rest);
};

const OPERATORS = {
  '+': (left, right) => (row) => left(row) + right(row),
  '-': (left, right) => (row) => left(row) - right(row),
  '*': (left, right) => (row) => (left(row) * right(row)) % 1009,
  '>': (left, right) => (row) => Math.max(left(row), right(row)),
};
const COLUMNS = 'abcdef';

const operator = (signs) => map(oneOf(signs), (sign) => OPERATORS[sign]);
const integer = chain(
  map(oneOf('0123456789'), Number),
  succeed((high, low) => high * 10 + low),
);
const constant = map(integer, (value) => () => value);
const cell = map(oneOf(COLUMNS), (letter) => {
  const column = COLUMNS.indexOf(letter);
  return (row) => row[column];
});
const group = bind(oneOf('('), () => bind(formula, (inner) => map(oneOf(')'), () => inner)));
const product = chain(either(constant, either(cell, group)), operator('*'));
const formula = chain(product, operator('+->'));

function randomFormula(depth) {
  if (depth === 0) return random(3) === 0 ? String(random(500)) : COLUMNS[random(COLUMNS.length)];
  const text = randomFormula(depth - 1) + '+-*>'[random(4)] + randomFormula(random(depth));
  return random(2) === 0 ? `(${text})` : text;
}

function makeTally() {
  let count = 0;
  let total = 0;
  return {
    add(value) {
      count++;
      total += value;
    },
    describe: () => `${count} ${total}`,
  };
}

globalThis.run = function () {
  seed = 1;
  const rows = Array.from({ length: 60 }, () => Array.from(COLUMNS, () => random(100)));
  const tally = makeTally();
  for (let i = 0; i < 1500; i++) {
    const evaluate = formula(randomFormula(4), 0).value;
    const values = rows.map((row) => evaluate(row));
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    values.filter((value) => value > mean).forEach((value) => tally.add(value));
  }
  const result = tally.describe();
  if (result !== '42415 26959851') throw new Error(`wrong result: ${result}`);
};
