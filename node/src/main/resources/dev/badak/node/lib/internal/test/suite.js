// A suite. Its function runs at once and only declares tests, which run when its turn comes.
'use strict';

const { Test } = require('internal/test/case');
const { SuiteContext } = require('internal/test/context');
const { failure } = require('internal/test/failure');

class Suite extends Test {
  #fn;
  #declared;
  #isPrepared = false;

  constructor(parent, name, options, fn, location) {
    super(parent, name, options, fn, location);
    this.#fn = fn;
  }

  get type() {
    return 'suite';
  }

  get isOpen() {
    return this.#isPrepared && !this.isClosed;
  }

  makeContext() {
    return new SuiteContext(this);
  }

  collect() {
    if (this.skip || this.error) return;
    this.#declared = this.inContext(async () => {
      try {
        await this.#fn.call(this.context, this.context);
      } catch (thrown) {
        this.fail(failure(thrown, 'testCodeFailure'));
      }
    });
  }

  async collecting() {
    await this.#declared;
    for (const child of this.children) await child.collecting();
  }

  async body(attempt) {
    await this.prepare();
    if (this.error || attempt.isOver) return;
    this.#isPrepared = true;
    this.startChildren();
    await this.childrenFinished();
  }
}

module.exports = { Suite };
