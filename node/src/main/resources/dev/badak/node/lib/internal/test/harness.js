// The root of a process's tests: it starts them, hears of stray errors, and ends the report.
'use strict';

const asyncContext = require('binding/context');
const { CURRENT, Test } = require('internal/test/case');
const { causeOf, failure } = require('internal/test/failure');
const { Report, Tally } = require('internal/test/report');
const { optionsFromFlags, settingsOf } = require('internal/test/settings');
const process = require('process');
const { setImmediate } = require('timers');

let root;

const currentTest = () => asyncContext.get(CURRENT);

class Root extends Test {
  #sink;
  #tally;
  #isConcluded = false;
  #cleanup;
  #listeners = Object.entries({
    uncaughtException: (thrown) => this.#stray(thrown, 'uncaughtException'),
    unhandledRejection: (thrown) => this.#stray(thrown, 'unhandledRejection'),
    beforeExit: () => this.#loopEmptied(),
    exit: () => this.#conclude(),
  });

  entryFile = process.argv[1];

  /** Functions to call when all tests have finished. */
  finalizers = [];

  /** A sink has send(event), and end(success), which may return a promise. */
  constructor(settings, sink) {
    super(undefined, '<root>', { timeout: settings.timeout }, undefined, {});
    this.settings = settings;
    this.runOnly = settings.only;
    this.#sink = sink;
    this.#tally = new Tally((event) => sink.send(event));
    this.report = new Report(this, this.#tally);
    root = this;
  }

  start() {
    for (const [name, listener] of this.#listeners) process.on(name, listener);
    this.hasStarted = true;
    this.startChildren();
    if (this.isIdle) this.becameIdle();
  }

  /** Its `after` hooks may be what lets the loop end, so they cannot wait for that. */
  becameIdle() {
    if (this.hooks.after.length === 0 && !this.settings.forceExit) return;
    setImmediate(async () => {
      if (!this.isIdle) return;
      await this.#cleanUp();
      if (this.settings.forceExit && this.isIdle) {
        await this.#conclude();
        process.exit();
      }
    });
  }

  #cleanUp() {
    const hooks = this.hooks.after.splice(0);
    this.#cleanup = Promise.resolve(this.#cleanup ?? this.prepare()).then(() =>
      this.runHooks(hooks),
    );
    return this.#cleanup;
  }

  async #loopEmptied() {
    if (!this.isIdle) {
      // Cancelled tests' hooks may give the loop more to do, so this waits until it is empty again.
      this.cancelChildren(
        'Promise resolution is still pending but the event loop has already resolved',
      );
      setImmediate(() => {});
    } else if (this.hooks.after.length > 0) {
      this.becameIdle();
    } else {
      await this.#conclude();
    }
  }

  #stray(thrown, event) {
    this.blame(currentTest(), failure(thrown, event));
  }

  /** Fails the test that an error came from, or the whole run if it is too late for that. */
  blame(test, error) {
    if (test && !test.isDone) {
      test.interrupt(error);
      return;
    }
    const cause = causeOf(error);
    const { inspect } = require('util');
    const brief = cause instanceof Error ? cause : inspect(cause);
    const { file, line, column } = test?.location ?? {};
    const place = file ? ` at ${require('path').relative('', file)}:${line}:${column}` : '';
    this.diagnostics.push(
      test
        ? `Error: Test "${test.name}"${place} generated asynchronous activity after the test ` +
            `ended, which raised "${brief}" (${error.failureType}).`
        : `Error: Code outside any test raised an error (${error.failureType}): ${inspect(cause)}`,
    );
    this.#tally.success = false;
  }

  #conclude() {
    if (this.#isConcluded) return undefined;
    this.#isConcluded = true;
    for (const [name, listener] of this.#listeners) process.off(name, listener);
    if (root === this) root = undefined;
    for (const finalize of this.finalizers) finalize();
    if (this.error) {
      const cause = require('util').inspect(causeOf(this.error));
      this.diagnostics.push(`Error: A hook of the whole file failed: ${cause}`);
    }
    if (!this.isIdle) this.diagnostics.push('Error: The process ended before its tests did.');
    if (this.error || !this.isIdle) this.#tally.success = false;
    this.#tally.conclude(this.diagnostics, this.entryFile);
    return this.#sink.end(this.#tally.success);
  }
}

/** The root, which the first test of a process makes. */
function currentRoot() {
  if (root) return root;
  const settings = settingsOf(optionsFromFlags());
  const parentSink = require('internal/test/wire').sinkToParent();
  // Among many files, a forgotten `only` must not hide the rest of one.
  if (parentSink) settings.heedsOnly = settings.only;
  const made = new Root(settings, parentSink ?? require('internal/test/output').openReporters());
  // The code that is declaring tests finishes first, with what it has queued so far.
  Promise.resolve()
    .then()
    .then(() => made.start());
  return made;
}

module.exports = { Root, currentRoot, currentTest };
