/** Calls `between` where the compiler cannot see what it does. */
function opaque(between) { between(); }
%NeverOptimizeFunction(opaque);

for (const [name, change, expected] of [
  ['deleted', (point) => { delete point.y; }, undefined],
  ['deleted from the middle', (point) => { delete point.x; point.y = 7; }, 7],
  ['widened', (point) => { point.y = 'text'; }, 'text'],
  ['made an accessor', (point) => Object.defineProperty(point, 'y', { get: () => 8 }), 8],
]) {
  test(`a field is read afresh when a call has had it ${name}`, () => {
    function read(point, between) {
      const x = point.x;
      opaque(between);
      return x === 1 ? point.y : null;
    }
    optimize(read, [{ x: 1, y: 2 }, () => {}]);
    const point = { x: 1, y: 2 };
    assert.sameValue(read(point, () => {}), 2);
    assertOptimized(read);
    assert.sameValue(read(point, () => change(point)), expected);
    assertInterpreted(read);
  });
}

test('an object that is frozen in the middle of a loop is not written again', () => {
  function count(counter, between) {
    counter.n = 0;
    for (let i = 0; i < 5; i++) {
      counter.n++;
      opaque(between);
    }
    return counter.n;
  }
  optimize(count, [{ n: 0 }, () => {}]);
  const counter = { n: 0 };
  assert.sameValue(count(counter, () => counter.n === 2 && Object.freeze(counter)), 2);
  assertInvalidated(count, 'an object left a stable shape');
});

test('a field of a constant object is a constant until it is assigned', () => {
  const limits = { low: 1, high: 5 };
  function width() { return limits.high - limits.low; }
  optimize(width, []);
  assert.sameValue(width(), 4);
  assertOptimized(width);
  limits.high = 9;
  assertInvalidated(width, 'constant property changed');
  assert.sameValue(width(), 8);
});

test('compiled code that assigns such a field is seen by code that reads it', () => {
  const state = { level: 1 };
  function read() { return state.level; }
  function write(level) { state.level = level; }
  optimize(write, [1]);
  write(1);
  optimize(read, []);
  assert.sameValue(read(), 1);
  write(2);
  assert.sameValue(read(), 2);
  assertOptimized(read);
  assertOptimized(write);
});
