// node:test: the functions that declare tests, suites and hooks.
'use strict';

const { defineLazy } = require('binding/lazy');
const { Test } = require('internal/test/case');
const { registerAssertion } = require('internal/test/context');
const { currentTest, currentRoot } = require('internal/test/harness');
const { Suite } = require('internal/test/suite');

const parent = () => currentTest() ?? currentRoot();

function declarer(Kind, name) {
  const declare = (...args) => parent().declare(Kind, args);
  Object.defineProperty(declare, 'name', { value: name });
  for (const flag of ['expectFailure', 'skip', 'todo', 'only']) {
    declare[flag] = (...args) => parent().declare(Kind, args, { [flag]: true });
  }
  return declare;
}

const test = declarer(Test, 'test');
const suite = declarer(Suite, 'suite');

for (const kind of ['after', 'afterEach', 'before', 'beforeEach']) {
  test[kind] = (fn, options) => parent().addHook(kind, fn, options);
}

module.exports = Object.assign(test, {
  describe: suite,
  getTestContext: () => currentTest()?.context,
  it: test,
  run: (options) => require('internal/test/run').run(options),
  suite,
  test,
  assert: { __proto__: null, register: registerAssertion },
});

defineLazy(test, 'mock', () => new (require('internal/test/mock').MockTracker)());
defineLazy(test, 'snapshot', () => require('internal/test/snapshot').configuration);
