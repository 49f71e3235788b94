var setting = 1;

/** Compiles `f`, makes the change, and expects the other result from the interpreter. */
function assertChange(f, before, change, after, reason) {
  optimize(f, []);
  assert.sameValue(f(), before);
  assertOptimized(f);
  change();
  assertInvalidated(f, reason);
  assert.sameValue(f(), after);
}

test('a global is assigned', () => {
  assertChange(function read() { return setting; }, 1, () => { setting = 2; }, 2,
    'constant property changed');
});

test('a method is replaced', () => {
  class Greeter { greet() { return 'old'; } }
  const greeter = new Greeter();
  assertChange(function run() { return greeter.greet(); }, 'old',
    () => { Greeter.prototype.greet = () => 'new'; }, 'new', 'constant property changed');
});

test('a built-in is replaced', () => {
  assertChange(function run() { return Math.floor(1.5); }, 1,
    () => { Math.floor = () => 'mine'; }, 'mine', 'constant property changed');
});

test('a method is shadowed nearer to the object', () => {
  class Base { name() { return 'base'; } }
  class Derived extends Base {}
  const object = new Derived();
  assertChange(function run() { return object.name(); }, 'base',
    () => { Derived.prototype.name = () => 'derived'; }, 'derived',
    "property 'name' added, removed or redefined");
});

test('a missing property appears on a prototype', () => {
  const object = { x: 1 };
  assertChange(function read() { return object.extra; }, undefined,
    () => { Object.prototype.extra = 3; }, 3, "property 'extra' added, removed or redefined");
});

test('a setter appears for a property that a store adds', () => {
  function Point() { this.x = 1; }
  assertChange(function make() { return new Point().x; }, 1,
    () => Object.defineProperty(Point.prototype, 'x', { get: () => 2, set() {} }), 2,
    "property 'x' added, removed or redefined");
});

test('a prototype gets another prototype', () => {
  const middle = Object.create({ x: 'first' });
  const object = Object.create(middle);
  assertChange(function read() { return object.x; }, 'first',
    () => Object.setPrototypeOf(middle, { x: 'second' }), 'second', 'prototype chain changed');
});

test('a field widens', () => {
  function Box(value) { this.value = value; }
  assertChange(function make() { return new Box(1).value; }, 1,
    () => new Box('text'), 1, 'field representation widened');
});

test('a prototype gains an element', () => {
  const holey = [0, , 2];
  assertChange(function read() { return holey[1]; }, undefined,
    () => { Array.prototype[1] = 'inherited'; }, 'inherited', 'a prototype gained elements');
});

test('an object with elements becomes a prototype', () => {
  const holey = [0, , 2];
  assertChange(function read() { return holey[1]; }, undefined,
    () => Object.setPrototypeOf(holey, ['a', 'b']), 'b',
    'an object with elements became a prototype');
});

test('a buffer is detached', () => {
  globalThis.bytes = new Uint8Array([7]);
  assertChange(function read() { return bytes[0]; }, 7,
    () => bytes.buffer.transfer(), undefined, 'a buffer was detached');
});

test('a second closure is made', () => {
  const make = (n) => function read() { return n; };
  let second;
  assertChange(make(1), 1, () => { second = make(2); }, 1, 'a second closure was made');
  assert.sameValue(second(), 2);
});

test('a second realm is made', () => {
  assertChange(function one() { return 1; }, 1, createRealm, 1, 'a second realm was made');
});

test('running code sees a change that its callee makes', () => {
  function change(now) { if (now) setting = 10; }
  %NeverOptimizeFunction(change);
  function read(now) { const before = setting; change(now); return before + setting; }
  function run(now) { return 100 + read(now); }
  optimize(run, [false]);
  assert.sameValue(run(false), 102);
  assertInlined(run, 'read');
  assert.sameValue(run(true), 111);
  assertInvalidated(run, 'constant property changed');
});

test('running code sees a change made by a callee that then throws', () => {
  function fail(now) { if (now) setting = 10; throw 0; }
  %NeverOptimizeFunction(fail);
  function run(now) { try { fail(now); } catch { return setting; } }
  optimize(run, [false]);
  assert.sameValue(run(false), 1);
  assertOptimized(run);
  assert.sameValue(run(true), 10);
  assertInvalidated(run, 'constant property changed');
});

test('closures share the scope of an outer function only while it has one closure', () => {
  const makeFactory = (base) => function factory(step) {
    return function read() { return base + step; };
  };
  const factory = makeFactory(100);
  const [one, two] = [factory(1), factory(2)];
  optimize(one, []);
  assert.sameValue(one() + two(), 203);
  assertOptimized(one);
  const other = makeFactory(500)(3);
  assertInvalidated(one, 'a second closure was made');
  optimize(one, []);
  assert.sameValue(`${one()} ${other()}`, '101 503');
  assertOptimized(one);
});

test('code that makes arrays follows its site to a wider kind', () => {
  function make() { return new Array(3); }
  make()[0] = 1;
  optimize(make, []);
  const array = make();
  assertOptimized(make);
  array[1] = 'text';
  assertInvalidated(make, 'element kind widened');
  assert.sameValue(`${array}|${make()}`, ',text,|,,');
});

test('code stops relying on a table whose keys come and go', () => {
  const table = { __proto__: null };
  function read() { return table.key; }
  for (let i = 0; i < 20; i++) {
    table.key = i;
    assert.sameValue(read(), i);
    delete table.key;
  }
  optimize(read, []);
  table.key = 'back';
  assert.sameValue(read(), 'back');
  assertOptimized(read);
});
