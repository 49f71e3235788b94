test('calls are inlined through several levels', () => {
  function twice(x) { return 2 * x; }
  function next(x) { return twice(x) + 1; }
  function outer(x) { return next(next(x)); }
  optimize(outer, [1]);
  assert.sameValue(outer(5), 23);
  assertOptimized(outer);
  assertInlined(outer, 'next', 'twice');
});

test('closures of one function are inlined with their own variables', () => {
  const adder = (n) => function add(x) { return x + n; };
  function apply(f, x) { return f(x); }
  optimize(apply, [adder(1), 1], [adder(2), 1]);
  assert.sameValue(apply(adder(40), 2), 42);
  assertOptimized(apply);
  assertInlined(apply, 'add');
});

test('getters and setters are inlined', () => {
  const prototype = {};
  Object.defineProperty(prototype, 'size', {
    get: function read() { return this.half * 2; },
    set: function write(size) { this.half = size >> 1; },
  });
  const box = Object.create(prototype);
  box.half = 0;
  function grow(o) { return o.size += 3; }
  optimize(grow, [box]);
  assert.sameValue(grow(box), 9);
  assert.sameValue(box.half, 4);
  assertOptimized(grow);
  assertInlined(grow, 'read', 'write');
});

test('constructors are inlined along the chain of classes', () => {
  class Base { constructor(x) { this.x = x; this.kind = new.target; } }
  class Derived extends Base { constructor(x) { super(x + 1); this.y = x; } }
  function make(x) { return new Derived(x); }
  optimize(make, [1]);
  const made = make(7);
  assert.sameValue(`${made.x} ${made.y} ${made.kind.name}`, '8 7 Derived');
  assert.sameValue(Object.getPrototypeOf(made), Derived.prototype);
  assertOptimized(make);
  assertInlined(make, 'Derived', 'Base');
});

test('each target of a polymorphic call is inlined', () => {
  function Square() { this.side = 3; }
  Square.prototype.area = function squareArea() { return this.side * this.side; };
  function Strip() { this.length = 5; }
  Strip.prototype.area = function stripArea() { return this.length; };
  function measure(shape) { return shape.area(); }
  for (let i = 0; i < 20; i++) measure(i % 2 ? new Square() : new Strip());
  optimize(measure);
  assert.sameValue(measure(new Square()) + measure(new Strip()), 14);
  assertOptimized(measure);
  assertInlined(measure, 'squareArea', 'stripArea');
  assert.sameValue(measure({ area: () => 1 }), 1);
  assertDeoptimized(measure, 'wrong shape');
});

test('Function.prototype.call is seen through', () => {
  function plus(y) { return this.x + y; }
  function run(o) { return plus.call(o, 2); }
  optimize(run, [{ x: 1 }]);
  assert.sameValue(run({ x: 5 }), 7);
  assertOptimized(run);
});

test('an inlined function sees missing and extra arguments', () => {
  function describe(a, b) { return `${a} ${b} ${arguments.length}`; }
  function run(x) { return describe(x) + ', ' + describe(x, 2, 3); }
  optimize(run, [1]);
  assert.sameValue(run(9), '9 undefined 1, 9 2 3');
  assertOptimized(run);
  assertInlined(run, 'describe');
});

test('a barred function is called, not inlined', () => {
  function barred() { return %CurrentTier(); }
  %NeverOptimizeFunction(barred);
  function run() { return barred(); }
  optimize(run, []);
  assert.sameValue(run(), 'interpreted');
  assertOptimized(run);
});

test('Error.stack is the same in both tiers', () => {
  class Thrower { constructor(o) { this.value = o.value; } }
  const source = { get value() { return new Error('here').stack; } };
  function make(o) { return new Thrower(o).value; }
  function outer(o) { return make(o); }
  const stacks = [];
  for (let i = 0; i < 4; i++) {
    if (i === 3) %OptimizeFunctionOnNextCall(outer);
    stacks.push(outer(source));
  }
  assert(/new Thrower \(.*\n.*make \(.*\n.*outer \(/.test(stacks[0]), stacks[0]);
  assert.sameValue(stacks[3], stacks[0]);
  assertOptimized(outer);
  assertInlined(outer, 'make', 'Thrower');
});

test('an error from a failed check has the stack that the interpreter gives', () => {
  function read(o) { return o.x; }
  function outer(o) { return 1 + read(o); }
  const stacks = [];
  for (let i = 0; i < 2; i++) {
    try {
      outer(null);
    } catch (error) {
      stacks.push(error.stack);
    }
    optimize(outer, [{ x: 1 }]);
  }
  assert(/read \(.*\n.*outer \(/.test(stacks[0]), stacks[0]);
  assert.sameValue(stacks[1], stacks[0]);
  assertInlined(outer, 'read');
});

test('a constructor that expects one new.target notices a subclass', () => {
  class Base { constructor() { this.kind = new.target.name; } }
  class Middle extends Base {}
  class Leaf extends Middle {}
  for (let i = 0; i < 3; i++) new Middle();
  %OptimizeFunctionOnNextCall(Middle);
  assert.sameValue(new Middle().kind, 'Middle');
  assertOptimized(Middle);
  const leaf = new Leaf();
  assert(leaf instanceof Leaf && leaf.kind === 'Leaf', 'it has the wrong class');
  assertDeoptimized(Middle, 'wrong new.target');
});

test('a frame is named after the type of its receiver, inlined or not', () => {
  function Context() {}
  const line = function () { return new Error().stack.split('\n')[1]; };
  function outer() { return line.call(new Context()); }
  optimize(outer, []);
  assert(outer().startsWith('    at Context.line ('), outer());
  assertInlined(outer, 'line');
});

test('a loop is inlined where it is given a constant to scale by', () => {
  function blur(row, weight) {
    for (let i = 1; i < row.length - 1; i++) {
      const around = row[i - 1] + row[i + 1] + row[i - 1] + row[i + 1] + row[i] + row[i];
      const edges = row[0] + row[1] + row[row.length - 1] + row[row.length - 2];
      const noise = (i & 1) + (i & 2) + (i & 4) + (i & 8) + (i & 16) + (i & 32) + (i & 64);
      row[i] = (around + edges + noise) * weight;
    }
    return row[1];
  }
  function fixed(row) { return blur(row, 0.25); }
  function varying(row, weight) { return blur(row, weight); }
  optimize(fixed, [[0.5, 1.5, 2.5]]);
  optimize(varying, [[0.5, 1.5, 2.5], 0.25]);
  assert.sameValue(fixed([0.5, 1.5, 2.5]), 4);
  assert.sameValue(varying([0.5, 1.5, 2.5], 0.25), 4);
  assertInlined(fixed, 'blur');
  assertTiers(!eventsOf('optimized', varying).at(-1)?.inlined.includes('blur'), 'blur is copied');
});

test('a call sees through a fresh bound function and an array literal', () => {
  function join(a, b, c) { return `${this.name}${a}${b}${c}`; }
  const owner = { name: 'o' };
  const call = (x) => join.bind(owner, x).apply(null, [x + 1, 'z']);
  optimize(call, [1]);
  assert.sameValue(call(2), 'o23z');
  assertInlined(call, 'join');
  assert.sameValue(call('a'), 'oaa1z');
});

test('apply reads an array that has changed since its literal', () => {
  function largest(x) {
    const list = [x, 2];
    list[1] = 10;
    return Math.max.apply(null, list);
  }
  optimize(largest, [1]);
  assert.sameValue(largest(3), 10);
});
