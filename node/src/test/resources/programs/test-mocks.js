const assert = require('assert');
const { mock } = require('node:test');
const timers = require('timers/promises');

const sum = mock.fn(
  (a, b) => a + b,
  (a, b) => a * b,
  { times: 2 },
);
sum.mock.mockImplementationOnce(() => 'once', 1);
console.log(
  sum(2, 3),
  sum(2, 3),
  sum(2, 3),
  sum.length,
  sum.mock.callCount(),
  sum.mock.calls[0].arguments,
);

class Point {
  constructor(x) {
    this.x = x;
  }
  get double() {
    return this.x * 2;
  }
  show() {
    return `${this.x}`;
  }
}
const Spied = mock.fn(Point);
const point = new Spied(4);
console.log(Spied.mock.calls[0].this === point, Spied.mock.calls[0].target === Point);
mock.method(point, 'show', () => 'mocked');
mock.getter(point, 'double', () => 0);
const x = mock.property(point, 'x', 9);
console.log(
  point.show(),
  point.double,
  point.x,
  x.mock.accesses.map(({ type, value }) => [type, value]),
);
mock.restoreAll();
console.log(point.show(), point.double);
assert.throws(() => mock.method(point, 'x'), { code: 'ERR_INVALID_ARG_VALUE' });

(async () => {
  mock.timers.enable({ now: 1000 });
  setTimeout(console.log, 30, 'late');
  clearTimeout(setTimeout(console.log, 1, 'cleared'));
  const interval = setInterval(() => console.log('interval', Date.now()), 10);
  setImmediate(console.log, 'immediate');
  const promised = timers.setTimeout(20, 'promised');
  mock.timers.tick(10);
  mock.timers.tick(10);
  clearInterval(interval);
  console.log(await promised, new Date().toISOString());
  mock.timers.runAll();
  console.log(Date.now());
  mock.reset();
  console.log(Date.now() > 2000, await timers.setTimeout(1, 'real'));
})();
