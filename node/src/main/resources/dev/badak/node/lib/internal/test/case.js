// A test: its options, its hooks, the queue of its subtests, and the steps of its life.
'use strict';

const asyncContext = require('binding/context');
const errors = require('binding/errors');
const { Attempt, limitsOf } = require('internal/test/attempt');
const { TestContext } = require('internal/test/context');
const { causeOf, failure } = require('internal/test/failure');
const { isSelected } = require('internal/test/selection');
const { performance } = require('perf_hooks');
const { getCallSites } = require('util');

/** The key under which everything that a test starts can find the test. */
const CURRENT = Symbol('current test');

const now = performance.now.bind(performance);
const noop = () => {};

/** Each of the name, the options and the function may be left out. */
function sortArguments([name, options, fn]) {
  if (typeof name === 'function') {
    fn = name;
  } else if (name !== null && typeof name === 'object') {
    [options, fn] = [name, options];
  } else if (typeof options === 'function') {
    fn = options;
  }
  if (typeof name !== 'string' || name === '') name = fn?.name || '<anonymous>';
  return [name, typeof options === 'object' ? options : {}, typeof fn === 'function' ? fn : noop];
}

function callerLocation() {
  const site = getCallSites(8).find(({ scriptName }) => !/^(node:|$)/.test(scriptName));
  if (!site) return {};
  const { scriptName: name, lineNumber: line, columnNumber: column } = site;
  const file = name.startsWith('file:') ? require('url').fileURLToPath(name) : name;
  return { line, column, file };
}

function concurrencyOf(option, inherited) {
  if (typeof option === 'boolean') return option ? Infinity : 1;
  if (option === undefined || option === null) return inherited;
  if (typeof option === 'number') {
    return errors.requireInteger('options.concurrency', option, 1, 2 ** 32 - 1);
  }
  throw errors.invalidType('options.concurrency', 'one of type boolean or number', option);
}

/** A directive is on if it is true or any reason, even an empty one. */
const directive = (option) => (option === '' || option ? option || true : undefined);

class Test {
  children = [];
  diagnostics = [];
  hooks = { before: [], after: [], beforeEach: [], afterEach: [] };
  hasStarted = false;
  isDone = false;

  /** Whether the filters left it out, so that it is neither run nor reported. */
  isOmitted = false;

  /** Whether it is too late to add subtests. */
  isClosed = false;

  error;
  duration = 0;

  #fn;
  #asyncContext = asyncContext.capture();
  #finished = Promise.withResolvers();
  #controller;
  #attempts;
  #nextChild = 0;
  #unfinished = new Set();
  #running = 0;
  #isStartingChildren = false;

  /** Settles when the `before` hooks that were started have ended; undefined if there are none. */
  #preparation;
  #preparationError;

  constructor(parent, name, options, fn, location) {
    this.parent = parent;
    this.root = parent?.root ?? this;
    this.nesting = parent ? parent.nesting + 1 : -1;
    this.name = name;
    this.location = location;
    this.#fn = fn;
    this.limits = limitsOf(options, parent?.limits.timeout);
    this.concurrency = concurrencyOf(options.concurrency, parent?.concurrency ?? 1);
    this.only = Boolean(options.only);
    this.skip = directive(options.skip);
    this.todo = directive(options.todo) ?? (parent?.todo && true);
    this.expectFailure =
      options.expectFailure || (parent?.type === 'suite' && parent.expectFailure);
    this.context = this.makeContext();
    if (options.plan !== undefined && this.type === 'test') this.context.plan(options.plan);
  }

  get type() {
    return 'test';
  }

  get fullName() {
    return this.nesting > 0 ? `${this.parent.fullName} > ${this.name}` : this.name;
  }

  get signal() {
    if (!this.#controller) {
      this.#controller = new AbortController();
      if (this.isDone) this.#controller.abort();
    }
    return this.#controller.signal;
  }

  /** Whether subtests may start. */
  get isOpen() {
    return this.hasStarted && !this.isClosed;
  }

  makeContext() {
    return new TestContext(this);
  }

  /** Adds a test or suite, and returns a promise that it has finished. */
  declare(Kind, args, overrides) {
    const [name, options, fn] = sortArguments(args);
    const parent = this.isClosed ? this.root : this;
    const child = new Kind(parent, name, { ...options, ...overrides }, fn, callerLocation());
    if (this.isClosed) {
      const message = 'test could not be started because its parent finished';
      child.fail(failure(message, 'parentAlreadyFinished'));
    }
    parent.adopt(child);
    // A suite's tests wait for its function, which therefore must not wait for them.
    return parent.type === 'suite' ? Promise.resolve() : child.#finished.promise;
  }

  subtest(args) {
    return this.declare(Test, args);
  }

  adopt(child) {
    this.children.push(child);
    this.#unfinished.add(child);
    for (let test = this; child.only && test && !test.holdsOnly; test = test.parent) {
      test.holdsOnly = true;
      if (test.type !== 'suite') break;
    }
    this.root.report.enqueued(child);
    child.collect();
    this.startChildren();
  }

  /** A suite declares its tests here. */
  collect() {}

  /** A promise if some of the tests inside it are still to be declared. */
  collecting() {}

  startChildren() {
    if (this.#isStartingChildren) return;
    this.#isStartingChildren = true;
    while (this.isOpen && this.#running < this.concurrency) {
      const child = this.children[this.#nextChild];
      if (!child) break;
      this.#nextChild++;
      this.#running++;
      child.#live();
    }
    this.#isStartingChildren = false;
  }

  get isIdle() {
    return this.#unfinished.size === 0;
  }

  async childrenFinished() {
    for (const child of this.#unfinished) await child.#finished.promise;
  }

  addHook(kind, fn, options) {
    const hook = { fn: typeof fn === 'function' ? fn : noop, limits: limitsOf(options ?? {}) };
    this.hooks[kind].push(hook);
    if (kind === 'before' && (this.hasStarted || !this.parent)) this.prepare();
  }

  /** Runs the `before` hooks that have not run yet. If one fails, no subtest runs. */
  prepare() {
    const hooks = this.hooks.before.splice(0);
    if (hooks.length === 0) return this.#preparation;
    const run = async () => {
      await this.runHooks(hooks, true);
      this.#preparationError ??= this.error;
    };
    this.#preparation = this.#preparation ? this.#preparation.then(run) : run();
    return this.#preparation;
  }

  async runHooks(hooks, stopsAtFailure) {
    for (const { fn, limits } of hooks) {
      if (stopsAtFailure && this.error) return;
      await this.attempt(limits, (attempt) => this.call(attempt, fn, 'hookFailed'));
    }
  }

  /** Does asynchronous work in this test's context until it ends or is cut short. */
  async attempt(limits, work) {
    const attempt = new Attempt(limits);
    (this.#attempts ??= new Set()).add(attempt);
    this.inContext(() => work(attempt)).then(
      () => attempt.end(),
      (thrown) => attempt.end(failure(thrown, 'testCodeFailure')),
    );
    const error = await attempt.outcome;
    this.#attempts.delete(attempt);
    if (error) this.fail(error);
  }

  inContext(action) {
    const outer = asyncContext.exchange(this.#asyncContext);
    asyncContext.set(CURRENT, this);
    try {
      return action();
    } finally {
      asyncContext.exchange(outer);
    }
  }

  call(attempt, fn, failureType) {
    return attempt.call(fn, this.context, failureType, (error) => this.root.blame(this, error));
  }

  callOwnFunction(attempt) {
    return this.call(attempt, this.#fn, 'testCodeFailure');
  }

  /** The first failure is the one that is reported. */
  fail(error) {
    this.error ??= error;
  }

  /** Fails it, and stops waiting for whatever it is running. */
  interrupt(error) {
    this.fail(error);
    for (const attempt of this.#attempts ?? []) attempt.end(error);
  }

  cancelChildren(message = 'test did not finish before its parent and was cancelled') {
    for (const child of this.#unfinished) {
      child.interrupt(failure(message, 'cancelledByParent'));
    }
    // Those that never started have only to be reported.
    while (this.#nextChild < this.children.length) {
      this.#running++;
      this.children[this.#nextChild++].#live();
    }
  }

  /** Its ancestors' hooks of one kind, the outermost first. */
  #inherited(kind) {
    const levels = [];
    for (let test = this.parent; test && this.type === 'test'; test = test.parent) {
      levels.unshift(test.hooks[kind]);
    }
    return levels;
  }

  async #live() {
    const collecting = this.error ? undefined : this.collecting();
    if (collecting) await this.attempt(this.limits, () => collecting);
    this.isOmitted = !this.error && !isSelected(this);
    if (!this.isOmitted) {
      this.root.report.dequeued(this);
      if (this.parent.#preparation) await this.parent.#preparation;
      this.fail(this.parent.#preparationError);
      const start = now();
      const isCancelled = this.error?.failureType === 'cancelledByParent';
      if (this.skip || this.error) await this.#close();
      else await this.#run();
      if (!isCancelled) this.duration = now() - start;
    }
    this.#finish();
  }

  async #run() {
    const beforeEach = this.#inherited('beforeEach').flat();
    if (beforeEach.length > 0) await this.runHooks(beforeEach, true);
    if (!this.error) {
      this.hasStarted = true;
      await this.attempt(this.limits, (attempt) => this.body(attempt));
      if (this.#preparation) await this.#preparation;
    }
    if (this.error?.failureType === 'testTimeoutFailure') this.#controller?.abort(this.error);
    else if (this.limits.signal?.aborted) this.#controller?.abort(this.limits.signal.reason);
    await this.#close();
    this.#judge();
    await this.runHooks([...this.#inherited('afterEach').reverse().flat(), ...this.hooks.after]);
    try {
      this.mock?.reset();
    } catch (thrown) {
      this.fail(failure(thrown, 'testCodeFailure'));
    }
  }

  async body(attempt) {
    await this.callOwnFunction(attempt);
    if (!attempt.isOver) await this.childrenFinished();
    if (!attempt.isOver) await this.plan?.check();
  }

  async #close() {
    this.isClosed = true;
    this.cancelChildren();
    await this.childrenFinished();
  }

  #judge() {
    const failed = this.children.filter(
      (child) => child.error && !child.todo && !child.skip,
    ).length;
    if (failed > 0) {
      this.fail(failure(`${failed} subtest${failed > 1 ? 's' : ''} failed`, 'subtestsFailed'));
    }
    if (!this.expectFailure || this.type === 'suite') return;
    if (!this.error) {
      this.fail(failure('test was expected to fail but passed', 'expectedFailure'));
    } else if (isExpected(causeOf(this.error), this.expectFailure)) {
      this.error = undefined;
    }
  }

  #finish() {
    const { parent } = this;
    this.isClosed = this.isDone = true;
    this.#controller?.abort();
    parent.#running--;
    parent.#unfinished.delete(this);
    this.root.report.finished(this);
    this.#finished.resolve();
    parent.startChildren();
    if (parent === this.root && parent.isIdle) parent.becameIdle();
  }
}

/** An expectation is true, a label, what assert.throws takes, or an object with both. */
function isExpected(thrown, expectation) {
  const isPair = Object.hasOwn(expectation, 'label') || Object.hasOwn(expectation, 'match');
  const match = isPair ? expectation.match : expectation;
  if (!(match instanceof Object)) return true;
  try {
    require('assert').throws(() => {
      throw thrown;
    }, match);
    return true;
  } catch {
    return false;
  }
}

module.exports = { CURRENT, Test };
