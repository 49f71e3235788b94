const MAX = 2 ** 31 - 1;

for (const [reason, source, warm, cold, expected] of [
  ['int overflow', 'a - b', [1, 2], [-MAX, 2], -MAX - 2],
  ['int overflow', 'a * b', [1, 2], [65536, 65536], 2 ** 32],
  ['int overflow', '-a', [1], [0], -0],
  ['not an int', 'a + b', [1, 2], [1, 0.5], 1.5],
  ['not a number', 'a + b', [1.5, 2.5], [1.5, 'px'], '1.5px'],
  ['wrong shape', 'a.x', [{ x: 1 }], [{ y: 1, x: 2 }], 2],
  ['out of bounds', 'a[b]', ['ab', 1], ['ab', 2], undefined],
  ['wrong kind of element', 'a[b]', [[1, 2], 1], [['a', 'b'], 1], 'b'],
  ['wrong call target', 'a(b)', [(x) => x, 1], [(x) => -x, 1], -1],
  ['code not reached before', 'a ? b + 1 : b - 1', [true, 1], [false, 1], 0],
]) {
  test(`${source} leaves for "${reason}"`, () => {
    const f = Function('a', 'b', `return ${source}`);
    optimize(f, warm);
    f(...warm);
    assertOptimized(f);
    assert.sameValue(f(...cold), expected);
    assertDeoptimized(f, reason);
  });
}

test('operands that wait for an inlined call survive it', () => {
  let effects = 0;
  function effect(x) { effects++; return x; }
  %NeverOptimizeFunction(effect);
  function inner(x) { return effect(1) + x; }
  function middle(x) { return [effect(0.5), inner(x), effect('z')].join(); }
  function outer(x) { return effect('<') + middle(x) + effect('>'); }
  optimize(outer, [1]);
  assert.sameValue(outer(1), '<0.5,2,z>');
  effects = 0;
  assert.sameValue(outer(MAX), '<0.5,2147483648,z>');
  assert.sameValue(effects, 5);
  assertDeoptimized(outer, 'int overflow', 'inner', 'middle');
});

test('an effect before the failed check is not repeated', () => {
  function inner(o, x) { o.count++; return x + 1; }
  function outer(o, x) { return inner(o, x) + inner(o, 0); }
  const counter = { count: 0 };
  optimize(outer, [counter, 1]);
  assert.sameValue(outer(counter, MAX), MAX + 2);
  assert.sameValue(counter.count, 8);
  assertDeoptimized(outer, 'int overflow', 'inner');
});

test('an inlined constructor still gives its object', () => {
  function Pair(x) { this.first = x; this.second = x + 1; return 5; }
  function make(x) { return new Pair(x); }
  optimize(make, [1]);
  const pair = make(MAX);
  assert.sameValue(pair instanceof Pair, true);
  assert.sameValue(pair.first + pair.second, 2 * MAX + 1);
  assertDeoptimized(make, 'int overflow', 'Pair');
});

test('an inlined constructor may still give another object', () => {
  const other = {};
  function Maybe(replace) { if (replace) return other; }
  function make(replace) { return new Maybe(replace); }
  optimize(make, [false]);
  assert.sameValue(make(true), other);
  assertDeoptimized(make, 'code not reached before', 'Maybe');
});

test('a derived constructor goes on after its inlined super call', () => {
  class Base { constructor(x) { this.x = x + 1; } }
  class Derived extends Base { #y = 2; constructor(x) { super(x); this.z = this.#y; } }
  function make(x) { return new Derived(x); }
  optimize(make, [1]);
  assert.sameValue(JSON.stringify(make(MAX)), '{"x":2147483648,"z":2}');
  assertDeoptimized(make, 'int overflow', 'Base', 'Derived');
});

test('an assignment gives its value, not what the inlined setter returns', () => {
  const target = Object.create(Object.defineProperty({}, 'x', {
    set: function write(x) { this.stored = x + 1; return 'ignored'; },
  }));
  target.stored = 0;
  function assign(o, x) { return o.x = x; }
  optimize(assign, [target, 1]);
  assert.sameValue(assign(target, MAX), MAX);
  assert.sameValue(target.stored, MAX + 1);
  assertDeoptimized(assign, 'int overflow', 'write');
});

test('an exception passes through the rebuilt frames', () => {
  const log = [];
  function inner(x) { if (x < 0) throw new RangeError('negative'); return x; }
  function middle(x) { try { return inner(x); } finally { log.push(x); } }
  function outer(x) {
    let stage = 'before';
    try {
      stage = 'during';
      return middle(x);
    } catch (error) {
      return `${error.message} ${stage}`;
    }
  }
  optimize(outer, [1]);
  assert.sameValue(outer(-1), 'negative during');
  assert.sameValue(log.join(), '1,1,1,-1');
  assertDeoptimized(outer, 'code not reached before', 'inner', 'middle');
});

test('every activation of a recursive function finishes', () => {
  function sum(n, last) { return n === 0 ? last : sum(n - 1, last) + 1; }
  optimize(sum, [5, 0]);
  assert.sameValue(sum(20, 0), 20);
  assertOptimized(sum);
  assert.sameValue(sum(20, MAX - 10), MAX + 10);
  assertInterpreted(sum);
});

test('an object made in compiled code keeps its identity', () => {
  function run(x) {
    const point = { x };
    const pair = [point, point];
    point.x = x + 1;
    return pair[0] === pair[1] && pair[1].x;
  }
  optimize(run, [1]);
  assert.sameValue(run(MAX), MAX + 1);
  assertDeoptimized(run, 'int overflow');
});
