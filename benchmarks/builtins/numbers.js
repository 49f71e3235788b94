'use strict';

const { numbers, on } = require('./inputs');

const fractions = (n) => numbers(n).map((x) => x / 7);
const bigints = (n) => numbers(n).map(BigInt);
const dates = (n) => numbers(n).map((x) => new Date(x * 1e7));

module.exports = {
  'String of an integer': on(numbers, (list) => list.map(String)),
  'String of a fraction': on(fractions, (list) => list.map(String)),
  'toFixed': on(fractions, (list) => list.map((x) => x.toFixed(2))),
  'toPrecision': on(fractions, (list) => list.map((x) => x.toPrecision(4))),
  'hexadecimal': on(numbers, (list) => list.map((x) => parseInt(x.toString(16), 16))),
  'parseFloat': on((n) => fractions(n).map(String), (list) => list.map(parseFloat)),
  'BigInt hash': on(bigints, (list) => list.reduce((h, x) => (h * 31n + x) % 1000000007n, 0n)),
  'BigInt 64 bits': on(bigints, (list) =>
    list.reduce((h, x) => BigInt.asUintN(64, (h ^ x) * 1099511628211n), 1n)),
  'huge BigInt sum': on((n) => 7n ** BigInt(n), (x) => x + x),
  'huge BigInt product': on((n) => 7n ** BigInt(n), (x) => x * x),
  'huge BigInt text': on((n) => 7n ** BigInt(n), (x) => x.toString()),
  'Date fields': on(dates, (list) => list.map((d) => d.getFullYear() + d.getMonth() + d.getHours())),
  'Date from fields': on(numbers, (list) => list.map((x) => new Date(2000, x % 12, x % 28))),
  'Date toISOString': on(dates, (list) => list.map((d) => d.toISOString())),
  'Date parse': on((n) => dates(n).map((d) => d.toISOString()), (list) => list.map(Date.parse)),
};
