// The assertions that every test has. They call as few built-ins as they can, since tests patch those.

function assert(condition, message) {
  if (condition !== true) {
    assert.fail(`expected true but got ${assert.show(condition)}`, message);
  }
}

assert.fail = function (problem, message) {
  throw new Test262Error(message === undefined ? problem : `${message}: ${problem}`);
};

assert.show = function (value) {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value === 'bigint') return `${value}n`;
  if (value === 0 && 1 / value < 0) return '-0';
  try {
    return String(value);
  } catch {
    return `<${typeof value}>`;
  }
};

assert.isSame = function (a, b) {
  return a === b ? a !== 0 || 1 / a === 1 / b : a !== a && b !== b;
};

assert.sameValue = function (actual, expected, message) {
  if (!assert.isSame(actual, expected)) {
    assert.fail(`expected ${assert.show(expected)} but got ${assert.show(actual)}`, message);
  }
};

assert.notSameValue = function (actual, unwanted, message) {
  if (assert.isSame(actual, unwanted)) {
    assert.fail(`expected anything but ${assert.show(unwanted)}`, message);
  }
};

// A subclass of the expected error does not count, and neither does another realm's.
assert.isError = function (thrown, type, message) {
  if (typeof thrown !== 'object' || thrown === null || thrown.constructor !== type) {
    assert.fail(`expected a ${type.name} but caught ${assert.show(thrown)}`, message);
  }
};

assert.throws = function (type, action, message) {
  if (typeof type !== 'function' || typeof action !== 'function') {
    assert.fail('assert.throws takes a constructor and a function', message);
  }
  try {
    action();
  } catch (thrown) {
    assert.isError(thrown, type, message);
    return;
  }
  assert.fail(`expected a ${type.name} but nothing was thrown`, message);
};

function compareArray(a, b) {
  let same = a.length === b.length;
  for (let i = 0; same && i < a.length; i++) {
    same = assert.isSame(a[i], b[i]);
  }
  return same;
}

assert.compareArray = function (actual, expected, message) {
  if (typeof actual !== 'object' || actual === null) {
    assert.fail(`expected a list but got ${assert.show(actual)}`, message);
  }
  if (!compareArray(actual, expected)) {
    const list = (values) => `[${Array.from(values, assert.show).join(', ')}]`;
    assert.fail(`expected ${list(expected)} but got ${list(actual)}`, message);
  }
};
