// Turns what happens to tests into the events that reporters read. Tests may finish in any order,
// but their results come out in the order in which they were declared.
'use strict';

const { isCancellation } = require('internal/test/failure');
const { performance } = require('perf_hooks');

const now = performance.now.bind(performance);

/** Counts the results that pass through it, and writes the lines that end a report. */
class Tally {
  #start = now();
  #send;

  success = true;
  counts = {
    tests: 0,
    failed: 0,
    passed: 0,
    cancelled: 0,
    skipped: 0,
    todo: 0,
    topLevel: 0,
    suites: 0,
  };

  constructor(send) {
    this.#send = send;
  }

  send(type, data) {
    if (type === 'test:pass' || type === 'test:fail') this.#count(data);
    this.#send({ type, data });
  }

  #count(data) {
    const { error, type } = data.details;
    if (data.nesting === 0) data.testNumber = ++this.counts.topLevel;
    if (error && !data.todo && !data.skip) this.success = false;
    if (type === 'suite') {
      this.counts.suites++;
      return;
    }
    this.counts.tests++;
    if (data.skip) this.counts.skipped++;
    else if (data.todo) this.counts.todo++;
    else if (!error) this.counts.passed++;
    else this.counts[isCancellation(error) ? 'cancelled' : 'failed']++;
  }

  conclude(remarks, file) {
    const { counts, success } = this;
    const duration = roundToNanoseconds(now() - this.#start);
    this.send('test:plan', { nesting: 0, count: counts.topLevel });
    const totals = [
      `tests ${counts.tests}`,
      `suites ${counts.suites}`,
      `pass ${counts.passed}`,
      `fail ${counts.failed}`,
      `cancelled ${counts.cancelled}`,
      `skipped ${counts.skipped}`,
      `todo ${counts.todo}`,
      `duration_ms ${duration}`,
    ];
    for (const message of [...remarks, ...totals]) {
      this.send('test:diagnostic', { nesting: 0, message, level: 'info' });
    }
    this.send('test:summary', { success, counts, duration_ms: duration, file });
  }
}

const roundToNanoseconds = (milliseconds) => Number(milliseconds.toFixed(6));

class Report {
  #root;
  #tally;

  /** What is known here of each test: its id, its number, and how much of it has been reported. */
  #entries = new Map();

  constructor(root, tally) {
    this.#root = root;
    this.#tally = tally;
    this.#register(root).isAnnounced = true;
  }

  #register(test) {
    const entry = { id: this.#entries.size, number: 0, started: 0, cursor: 0, isAnnounced: false };
    this.#entries.set(test, entry);
    return entry;
  }

  #send(type, test, data) {
    this.#tally.send(type, { nesting: test.nesting, ...data, ...test.location });
  }

  #identity(test) {
    const id = (each) => this.#entries.get(each).id;
    return { name: test.name, testId: id(test), parentId: id(test.parent) };
  }

  enqueued(test) {
    this.#register(test);
    this.#send('test:enqueue', test, { ...this.#identity(test), type: test.type });
  }

  dequeued(test) {
    this.#entries.get(test).number = ++this.#entries.get(test.parent).started;
    this.#send('test:dequeue', test, { ...this.#identity(test), type: test.type });
  }

  logged(test, message, data) {
    this.#send('test:log', test, { name: test.name, message, data });
  }

  finished(test) {
    if (!test.isOmitted) {
      const result = this.#result(test);
      result.details.passed = !test.error;
      this.#send('test:complete', test, result);
    }
    this.#flush(this.#root);
  }

  #result(test) {
    const details = { duration_ms: roundToNanoseconds(test.duration), type: test.type };
    if (test.error) details.error = test.error;
    const result = { ...this.#identity(test), testNumber: this.#entries.get(test).number, details };
    if (test.nesting > 0) result.classname = test.parent.fullName.replaceAll(' > ', '.');
    if (test.skip) result.skip = test.skip;
    else if (test.todo) result.todo = test.todo;
    else if (test.expectFailure && test.type === 'test') {
      const label = test.expectFailure.label ?? test.expectFailure;
      result.expectFailure = typeof label === 'string' ? label : true;
    }
    return result;
  }

  /** Reports as much of a test as is known, and returns whether that was all of it. */
  #flush(test) {
    if (test.isOmitted) return true;
    const entry = this.#entries.get(test);
    for (; entry.cursor < test.children.length; entry.cursor++) {
      if (!this.#flush(test.children[entry.cursor])) return false;
    }
    if (!test.isDone) return false;
    this.#announce(test);
    if (entry.started > 0) {
      this.#send('test:plan', test, { nesting: test.nesting + 1, count: entry.started });
    }
    this.#send(test.error ? 'test:fail' : 'test:pass', test, this.#result(test));
    for (const message of test.diagnostics) {
      this.#send('test:diagnostic', test, { message, level: 'info' });
    }
    return true;
  }

  #announce(test) {
    const entry = this.#entries.get(test);
    if (entry.isAnnounced) return;
    entry.isAnnounced = true;
    this.#announce(test.parent);
    this.#send('test:start', test, this.#identity(test));
  }
}

module.exports = { Report, Tally, now, roundToNanoseconds };
