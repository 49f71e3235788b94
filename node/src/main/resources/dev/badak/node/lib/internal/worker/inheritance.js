// What a thread was given by its parent, and passes on to its own workers.
'use strict';

const thread = require('binding/thread');

const SHARE_ENV = Symbol.for('nodejs.worker_threads.SHARE_ENV');

let inherited;

/** The thread's `workerData` and its `environmentData`, a map. */
function inheritance() {
  inherited ??= thread.takeData();
  return inherited;
}

if (!thread.isWorker) inherited = { workerData: null, environmentData: new Map() };

/** The limits that do hold. All threads share one heap, and -1 is Node's word for no limit. */
function describeLimits(stackSizeMb) {
  const [, , heapLimit] = require('binding/heap').heapSizes();
  return {
    maxYoungGenerationSizeMb: -1,
    maxOldGenerationSizeMb: Math.floor(heapLimit / 2 ** 20),
    codeRangeSizeMb: -1,
    stackSizeMb,
  };
}

module.exports = { SHARE_ENV, describeLimits, inheritance };
