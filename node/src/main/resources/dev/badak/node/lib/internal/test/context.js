// The `t` that tests, suites and hooks are given.
'use strict';

const errors = require('binding/errors');
const { requireDuration } = require('internal/test/attempt');
const process = require('process');
// Taken now, before a test can mock them.
const { clearTimeout, setTimeout } = require('timers');

const { requireFunction, requireObject, requireString } = errors;

const STANDARD_ASSERTIONS = `deepEqual deepStrictEqual doesNotMatch doesNotReject doesNotThrow equal
  fail ifError match notDeepEqual notDeepStrictEqual notEqual notStrictEqual ok
  partialDeepStrictEqual rejects strictEqual throws`.split(/\s+/);

const customAssertions = new Map();

function registerAssertion(name, fn) {
  customAssertions.set(requireString('name', name), requireFunction('fn', fn));
}

/** How many assertions and subtests a test said that it would have. */
class Plan {
  #expected;
  #wait;
  #actual = 0;
  #onReached;

  constructor(count, options) {
    this.#expected = errors.requireInteger('count', count, 0, 2 ** 32 - 1);
    const { wait = false } = requireObject('options', options);
    if (typeof wait === 'number') requireDuration('options.wait', wait);
    else if (typeof wait !== 'boolean') {
      throw errors.invalidType('options.wait', 'one of type boolean or number', wait);
    }
    this.#wait = wait;
  }

  count() {
    if (++this.#actual === this.#expected) this.#onReached?.();
  }

  async check() {
    if (this.#wait !== false && this.#actual < this.#expected) {
      const { promise, resolve, reject } = Promise.withResolvers();
      const message = `plan timed out after ${this.#wait}ms with ${this.#actual} assertions`;
      const timer = this.#wait === true ? undefined : setTimeout(reject, this.#wait, message);
      this.#onReached = resolve;
      await promise;
      clearTimeout(timer);
    }
    if (this.#actual !== this.#expected) {
      throw `plan expected ${this.#expected} assertions but received ${this.#actual}`;
    }
  }
}

class SuiteContext {
  #test;

  constructor(test) {
    this.#test = test;
  }

  get signal() {
    return this.#test.signal;
  }

  get name() {
    return this.#test.name;
  }

  get filePath() {
    return this.#test.root.entryFile;
  }

  get fullName() {
    return this.#test.fullName;
  }

  get passed() {
    return this.#test.isClosed && !this.#test.error;
  }

  get attempt() {
    return 0;
  }

  diagnostic(message) {
    this.#test.diagnostics.push(message);
  }

  log(message, data) {
    this.#test.root.report.logged(this.#test, requireString('message', message), data);
  }
}

class TestContext extends SuiteContext {
  #test;
  #assert;

  constructor(test) {
    super(test);
    this.#test = test;
  }

  get error() {
    return this.#test.error ?? null;
  }

  get workerId() {
    return Number(process.env.NODE_TEST_WORKER_ID) || undefined;
  }

  get mock() {
    return (this.#test.mock ??= new (require('internal/test/mock').MockTracker)());
  }

  get assert() {
    return (this.#assert ??= this.#makeAssertions());
  }

  #makeAssertions() {
    const assert = require('assert');
    const snapshots = require('internal/test/snapshot');
    const assertions = new Map([
      ...STANDARD_ASSERTIONS.map((name) => [name, assert[name]]),
      ['snapshot', (value, options) => snapshots.snapshot(this.#test, value, options)],
      ['fileSnapshot', (...args) => snapshots.fileSnapshot(this.#test, ...args)],
      ...customAssertions,
    ]);
    const counted = { __proto__: null };
    for (const [name, assertion] of assertions) {
      counted[name] = (...args) => {
        this.#test.plan?.count();
        return Reflect.apply(assertion, this, args);
      };
    }
    return counted;
  }

  plan(count, options = {}) {
    if (this.#test.plan) throw errors.error('ERR_TEST_FAILURE', 'cannot set plan more than once');
    this.#test.plan = new Plan(count, options);
  }

  runOnly(value) {
    this.#test.runOnly = Boolean(value);
  }

  skip(reason) {
    this.#test.skip = reason || true;
  }

  todo(reason) {
    this.#test.todo = reason || true;
  }

  test(...args) {
    this.#test.plan?.count();
    return this.#test.subtest(args);
  }

  before(fn, options) {
    this.#test.addHook('before', fn, options);
  }

  after(fn, options) {
    this.#test.addHook('after', fn, options);
  }

  beforeEach(fn, options) {
    this.#test.addHook('beforeEach', fn, options);
  }

  afterEach(fn, options) {
    this.#test.addHook('afterEach', fn, options);
  }

  waitFor(condition, options = {}) {
    requireFunction('condition', condition);
    const { interval = 50, timeout = 1000 } = requireObject('options', options);
    requireDuration('options.interval', interval);
    requireDuration('options.timeout', timeout);
    return poll(condition, interval, timeout);
  }
}

function poll(condition, interval, timeout) {
  const { promise, resolve, reject } = Promise.withResolvers();
  let lastFailure;
  let pause;
  let hasExpired = false;
  const deadline = setTimeout(() => {
    hasExpired = true;
    clearTimeout(pause);
    reject(new Error('waitFor() timed out', lastFailure));
  }, timeout);
  (async function tryOnce() {
    try {
      resolve(await condition());
      clearTimeout(deadline);
    } catch (cause) {
      lastFailure = { cause };
      if (!hasExpired) pause = setTimeout(tryOnce, interval);
    }
  })();
  return promise;
}

module.exports = { SuiteContext, TestContext, registerAssertion };
